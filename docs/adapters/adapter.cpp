// Both hit tests, and the loop that answers `hitlab verify` with them.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

struct Point { double x, y; };
using Edges = std::vector<std::pair<Point, Point>>;

// How near is p to the edge?
double distance_squared(
    Point p, Point v1, Point v2) {
  double ax = p.x - v1.x, ay = p.y - v1.y;
  double bx = v2.x - v1.x, by = v2.y - v1.y;
  double ab = ax * bx + ay * by;
  double bb = bx * bx + by * by;
  Point c;
  if (bb == 0) {
    c = v1;
  } else if (ab < 0) {
    c = v1;
  } else if (ab > bb) {
    c = v2;
  } else {
    double t = ab / bb;
    c = {v1.x + t * bx,
         v1.y + t * by};
  }
  double dx = p.x - c.x, dy = p.y - c.y;
  return dx * dx + dy * dy;
}

bool is_near(
    Point p, Point v1, Point v2, double r) {
  double dd = distance_squared(p, v1, v2);
  return dd <= r * r;
}

// Is p inside the closed rings?
bool is_inside(Point p, const Edges &edges) {
  std::vector<double> ys;
  for (auto [v1, v2] : edges) {
    if (v1.x == v2.x)
      continue;
    if (v1.x > v2.x)
      std::swap(v1, v2);
    if (!(v1.x <= p.x && p.x < v2.x))
      continue;
    double m = (v2.y - v1.y) / (v2.x - v1.x);
    ys.push_back(m * (p.x - v1.x) + v1.y);
  }
  std::sort(ys.begin(), ys.end());
  bool inside = false;
  for (size_t i = 1; i < ys.size(); i += 2) {
    if (ys[i - 1] < p.y && p.y < ys[i])
      inside = true;
  }
  return inside;
}

// The rest answers `hitlab verify`, a line at a time.
Edges read_edges(std::istream &words, bool closes) {
  std::vector<Point> path;
  for (Point vertex; words >> vertex.x >> vertex.y;) path.push_back(vertex);
  // A path of one vertex is an edge of no length.
  if (closes || path.size() == 1) path.push_back(path.front());
  Edges edges;
  for (size_t i = 1; i < path.size(); i++) edges.emplace_back(path[i - 1], path[i]);
  return edges;
}

// Whether the two bounding boxes overlap, and the edge's line runs between the corners.
bool touches_box(Point a, Point b, Point v1, Point v2) {
  using std::max, std::min;
  if (max(v1.x, v2.x) < min(a.x, b.x) || min(v1.x, v2.x) > max(a.x, b.x)) return false;
  if (max(v1.y, v2.y) < min(a.y, b.y) || min(v1.y, v2.y) > max(a.y, b.y)) return false;
  auto side = [&](double x, double y) { return (v2.x - v1.x) * (y - v1.y) - (v2.y - v1.y) * (x - v1.x); };
  auto [least, most] = std::minmax({side(a.x, a.y), side(a.x, b.y), side(b.x, a.y), side(b.x, b.y)});
  return least <= 0 && 0 <= most;
}

bool is_near_path(Point p, const Edges &edges, double r) {
  for (auto [v1, v2] : edges)
    if (is_near(p, v1, v2, r)) return true;
  return false;
}

int main() {
  std::cout.precision(17);
  for (std::string line; std::getline(std::cin, line); std::cout << std::endl) {
    std::istringstream words(line);
    std::string kind;
    Point p, corner;
    double radius, width, tolerance, zoom, count;
    words >> kind >> p.x >> p.y;
    if (kind == "segment") {
      auto [v1, v2] = read_edges(words, false).front();
      std::cout << std::sqrt(distance_squared(p, v1, v2));
    } else if (kind == "near" && words >> radius >> count) {
      std::cout << is_near_path(p, read_edges(words, false), radius);
    } else if (kind == "polygon" && words >> count) {
      std::cout << is_inside(p, read_edges(words, true));
    } else if (kind == "stroke" && words >> width >> tolerance >> zoom >> count) {
      std::cout << is_near_path(p, read_edges(words, false), width / 2 + tolerance / zoom);
    } else if (kind == "box" && words >> corner.x >> corner.y >> count) {
      bool is_taken = false;
      for (auto [v1, v2] : read_edges(words, false)) is_taken |= touches_box(p, corner, v1, v2);
      std::cout << is_taken;
    } else {
      std::cout << "skip";
    }
  }
}
