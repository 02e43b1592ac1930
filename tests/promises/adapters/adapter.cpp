// Answers `hitlab verify`. Put your own code in distance() and crosses().
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

struct Point { float x, y; };

float distance(Point p, Point v1, Point v2) {
    float ax = p.x - v1.x, ay = p.y - v1.y, bx = v2.x - v1.x, by = v2.y - v1.y, bb = bx * bx + by * by;
    float t = bb == 0 ? 0 : std::clamp((ax * bx + ay * by) / bb, 0.0f, 1.0f);
    return std::hypot(ax - t * bx, ay - t * by);
}

// Whether the edge crosses the ray that runs to the right from p.
bool crosses(Point p, Point u, Point v) {
    return (u.y <= p.y) != (v.y <= p.y) && p.x < (v.x - u.x) / (v.y - u.y) * (p.y - u.y) + u.x;
}

int main() {
    std::cout.precision(17);
    Point p{};
    for (std::string kind; std::cin >> kind >> p.x >> p.y; std::cout << std::endl) {
        float radius = 0, least = INFINITY;
        std::size_t n = 2, crossings = 0;
        if (kind == "near") std::cin >> radius;
        if (kind != "segment") std::cin >> n;
        std::vector<Point> v(n);
        for (Point &vertex : v) std::cin >> vertex.x >> vertex.y;
        for (std::size_t i = 1; i < n; i++) least = std::min(least, distance(p, v[i - 1], v[i]));
        for (std::size_t i = 0; i < n; i++) crossings += crosses(p, v[i], v[(i + 1) % n]);
        if (kind == "segment") std::cout << least;
        else std::cout << (kind == "near" ? least <= radius : crossings % 2 == 1);
    }
}
