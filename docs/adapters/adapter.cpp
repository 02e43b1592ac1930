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

// A shape's fill is 0 for hollow, 1 for even-odd, 2 for non-zero.
struct Shape { double fill = 0, width = 0; Edges edges, ring_edges; };

void add_path(Shape &shape, std::vector<Point> path, bool is_closed) {
  if (is_closed || path.size() == 1) path.push_back(path.front());
  for (size_t i = 1; i < path.size(); i++) {
    shape.edges.emplace_back(path[i - 1], path[i]);
    if (is_closed) shape.ring_edges.push_back(shape.edges.back());
  }
}

double read_number(std::istream &words) {
  double number = 0;
  words >> number;
  return number;
}

std::vector<Point> read_path(std::istream &words) {
  std::vector<Point> path(read_number(words));
  for (Point &vertex : path) words >> vertex.x >> vertex.y;
  return path;
}

std::vector<Shape> read_scene(std::istream &words) {
  std::vector<Shape> shapes(read_number(words));
  for (Shape &shape : shapes) {
    words >> shape.fill >> shape.width;
    for (int paths = read_number(words); paths > 0; paths--) {
      bool is_closed = read_number(words);
      add_path(shape, read_path(words), is_closed);
    }
  }
  return shapes;
}

double side(Point p, Point v1, Point v2) { return (v2.x - v1.x) * (p.y - v1.y) - (v2.y - v1.y) * (p.x - v1.x); }

bool contains(const Shape &shape, Point p) {
  if (shape.fill != 2) return shape.fill == 1 && is_inside(p, shape.ring_edges);
  int winding = 0;
  for (auto [v1, v2] : shape.ring_edges)
    if ((v1.x <= p.x) != (v2.x <= p.x) && side(p, v1, v2) * (v2.x - v1.x) > 0) winding += v1.x < v2.x ? 1 : -1;
  return winding != 0;
}

bool hits(const Shape &shape, Point p, double radius) {
  return contains(shape, p) || is_near_path(p, shape.edges, shape.width / 2 + radius);
}

// Whether two edges cross, or an end of one is within both half-widths of the other.
bool meet(const Shape &a, const Shape &b) {
  double r = (a.width + b.width) / 2;
  for (auto [p, q] : a.edges)
    for (auto [u, v] : b.edges) {
      if (side(p, u, v) * side(q, u, v) < 0 && side(u, p, q) * side(v, p, q) < 0) return true;
      if (is_near(p, u, v, r) || is_near(q, u, v, r) || is_near(u, p, q, r) || is_near(v, p, q, r)) return true;
    }
  return false;
}

// The indexes of the shapes that `region` takes, of the scene that comes next in `words`.
std::string taken_by(const Shape &region, bool within, std::istream &words) {
  std::string taken;
  std::vector<Shape> shapes = read_scene(words);
  for (size_t i = 0; i < shapes.size(); i++) {
    size_t inside = 0;
    for (auto [v1, v2] : shapes[i].edges) inside += contains(region, v1) + contains(region, v2);
    bool is_all_inside = inside > 0 && inside == 2 * shapes[i].edges.size(), meets = meet(shapes[i], region);
    if (within ? is_all_inside && !meets : inside > 0 || meets) taken += std::to_string(i) + " ";
  }
  return taken.empty() ? "-1" : taken;
}

bool hits_primitive(bool is_ellipse, Point p, std::istream &words) {
  Shape upright;
  double radius, cx, cy, w, h, ux, uy;
  words >> radius >> upright.fill >> cx >> cy >> w >> h >> ux >> uy;
  std::vector<Point> ring = {{-w / 2, -h / 2}, {w / 2, -h / 2}, {w / 2, h / 2}, {-w / 2, h / 2}};
  if (is_ellipse) {
    ring.clear();
    for (double turn = 0; turn < 6.28; turn += 0.1) ring.push_back({w / 2 * std::cos(turn), h / 2 * std::sin(turn)});
  }
  add_path(upright, ring, true);
  double x = p.x - cx, y = p.y - cy;
  return hits(upright, {x * ux + y * uy, y * ux - x * uy}, radius);
}

int main() {
  std::cout.precision(17);
  for (std::string line; std::getline(std::cin, line); std::cout << std::endl) {
    std::istringstream words(line);
    std::string kind;
    Point p, corner;
    double radius, width, tolerance, zoom, count;
    bool within = false;
    Shape region;
    words >> kind;
    if (kind != "lasso" && kind != "sweep") words >> p.x >> p.y;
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
    } else if (kind == "rectangle" || kind == "ellipse") {
      std::cout << hits_primitive(kind == "ellipse", p, words);
    } else if (kind == "pick" && words >> radius) {
      // A pick gives the topmost shape that is hit.
      std::vector<Shape> shapes = read_scene(words);
      int index = int(shapes.size()) - 1;
      while (index >= 0 && !hits(shapes[index], p, radius)) index--;
      std::cout << index;
    } else if (kind == "marquee" && words >> corner.x >> corner.y >> within) {
      region.fill = 2;
      add_path(region, {p, {corner.x, p.y}, corner, {p.x, corner.y}}, true);
      std::cout << taken_by(region, within, words);
    } else if ((kind == "lasso" && words >> within) || (kind == "sweep" && words >> region.width)) {
      region.fill = 2;
      add_path(region, read_path(words), kind == "lasso");
      std::cout << taken_by(region, within, words);
    } else {
      std::cout << "skip";
    }
  }
}
