//! A program for `hitlab verify` to test, with the habits and mistakes that its arguments name.
//!
//! An argument `@FILE` names a file of more habits. It uses nothing of hitlab, and counts crossings where hitlab's pitfalls pair them.

use std::io::{BufRead, stdin};
use std::time::Duration;

type Point = [f64; 2];

struct Student(Vec<String>);

impl Student {
    fn has(&self, habit: &str) -> bool {
        self.0.iter().any(|own| own == habit)
    }

    /// Rounds as single precision would after each step.
    fn r(&self, value: f64) -> f64 {
        if self.has("plain-floats") { f64::from(value as f32) } else { value }
    }

    fn distance_squared(&self, p: Point, v1: Point, v2: Point) -> f64 {
        let minus = |u: Point, v: Point| [self.r(u[0] - v[0]), self.r(u[1] - v[1])];
        let dot = |u: Point, v: Point| self.r(self.r(u[0] * v[0]) + self.r(u[1] * v[1]));
        let (a, b) = (minus(p, v1), minus(v2, v1));
        let (ab, bb) = (dot(a, b), dot(b, b));
        assert!(bb > 0.0 || !self.has("throws"), "division by zero");
        if bb == 0.0 && self.has("dot-is-zero") {
            return 0.0;
        }
        let t = if bb == 0.0 && !self.has("zero-length") {
            0.0
        } else if self.has("no-clamp") {
            self.r(ab / bb)
        } else if self.has("unsquared-length") {
            (ab / bb.sqrt()).clamp(0.0, 1.0)
        } else if self.has("no-caps") && !(0.0..=bb).contains(&ab) {
            return f64::INFINITY;
        } else if self.has("no-clamp-at-0") {
            self.r(ab / bb).min(1.0)
        } else if self.has("no-clamp-at-1") {
            self.r(ab / bb).max(0.0)
        } else if self.has("reversed-clamp") && ab >= 0.0 {
            if bb > ab { 1.0 } else { ab / bb }
        } else {
            self.r(ab / bb).clamp(0.0, 1.0)
        };
        let d = minus(a, b.map(|part| self.r(part * t)));
        dot(d, d)
    }

    fn is_inside(&self, p: Point, ring: &[Point]) -> bool {
        if self.has("bounding-box") {
            return (0..2)
                .all(|i| ring.iter().any(|v| v[i] <= p[i]) && ring.iter().any(|v| v[i] >= p[i]));
        }
        let side = |i: usize| {
            let (u, v) = (ring[i], ring[(i + 1) % ring.len()]);
            (v[0] - u[0]) * (p[1] - u[1]) - (v[1] - u[1]) * (p[0] - u[0])
        };
        if self.has("convex-only") {
            return [1.0, -1.0].iter().any(|sign| (0..ring.len()).all(|i| sign * side(i) >= 0.0));
        }
        let turn = |[x, y]: Point| if self.has("level-ray") { [y, x] } else { [x, y] };
        let [x, y] = turn(p);
        let slack = match () {
            () if self.has("has-a-tolerance") => 1e-6,
            () if self.has("has-a-relative-tolerance") => 1e-7 * y.abs(),
            () => 0.0,
        };
        let mut winding = 0;
        let count = ring.len() - usize::from(self.has("closing-edge-missed"));
        for (&u, &v) in ring.iter().zip(ring.iter().cycle().skip(1)).take(count) {
            let v = if self.has("stale-previous") { ring[ring.len() - 1] } else { v };
            let swaps = turn(u)[0] > turn(v)[0] && !self.has("no-swap");
            let [[x1, y1], [x2, y2]] = if swaps { [v, u] } else { [u, v] }.map(turn);
            if x1 != x2 && x1 <= x && (x < x2 || x == x2 && self.has("closed-interval")) {
                let m = self.r(self.r(y2 - y1) / self.r(x2 - x1));
                let m = if self.has("integer-gradient") { m.trunc() } else { m };
                let is_below_cut_end = self.has("truncated-end") && y < y1.min(y2).trunc();
                if self.has("short-ray") && m * (x - x1) + y1 > y + 100.0 {
                    continue;
                }
                if is_below_cut_end || y - slack < self.r(self.r(m * self.r(x - x1)) + y1) {
                    winding += if swaps { -1 } else { 1 };
                }
            }
        }
        if self.has("one-direction") {
            return winding == -1;
        }
        if self.has("non-zero") { winding != 0 } else { winding % 2 != 0 }
    }

    /// The edges of an open path. A dot is an edge of no length.
    fn edges(&self, path: &[Point]) -> Vec<[Point; 2]> {
        if path.len() == 1 || self.has("vertices-only") {
            let dots = path.iter().filter(|_| path.len() > 1 || !self.has("dot-missed"));
            return dots.map(|&dot| [dot, dot]).collect();
        }
        let count = path.len() - 1 + usize::from(self.has("path-closed"))
            - usize::from(self.has("last-edge-missed"));
        let count = if self.has("small-buffer") { count.min(100) } else { count };
        let count = if self.has("first-edge-only") { 1 } else { count };
        let first = usize::from(self.has("first-edge-missed"));
        (first..count).map(|i| [path[i], path[(i + 1) % path.len()]]).collect()
    }

    fn is_near(&self, p: Point, path: &[Point], reach: f64) -> bool {
        let pad = if self.has("padded-box") { reach } else { 0.0 };
        let spans = |i: usize| {
            path.iter().any(|v| v[i] - pad <= p[i]) && path.iter().any(|v| v[i] + pad >= p[i])
        };
        if (self.has("unpadded-box") || self.has("padded-box")) && !(0..2).all(spans) {
            return false;
        }
        let reach = match () {
            () if self.has("half-reach") => reach / 2.0,
            () if self.has("triple-reach") => self.r(reach * 3.0),
            () if self.has("squared-radius") => reach * reach,
            () if self.has("fixed-reach") => 8.0,
            () if self.has("two-short") => (reach - 2.0).max(0.0),
            () if self.has("three-more") => reach + 3.0,
            () => reach,
        };
        let limit = if self.has("unsquared-radius") { reach } else { self.r(reach * reach) };
        let gap = |u: Point, v: Point| (u[0] - v[0]).hypot(u[1] - v[1]);
        self.edges(path).into_iter().any(|[u, v]| {
            let cross = (v[0] - u[0]) * (p[1] - u[1]) - (v[1] - u[1]) * (p[0] - u[0]);
            match () {
                () if self.has("sum-of-distances") => gap(p, u) + gap(p, v) <= gap(u, v) + reach,
                () if self.has("axis-gap") => {
                    (u[0] - p[0]) * (v[0] - p[0]) <= 0.0 && (cross / (v[0] - u[0])).abs() <= reach
                }
                () if self.has("signed-distance") && cross < 0.0 => true,
                () if self.has("straight-edge-missed") && u[0] == v[0] => false,
                () => self.distance_squared(p, u, v) < limit,
            }
        })
    }

    fn stroke_reach(&self, width: f64, tolerance: f64, zoom: f64) -> f64 {
        let ink = match () {
            () if self.has("ignore-width") => 0.0,
            () if self.has("full-width") => width,
            () if self.has("zoomed-width") => self.r(width / 2.0 / zoom),
            () => width / 2.0,
        };
        let radius = match () {
            () if self.has("unzoomed-tolerance") => tolerance,
            () if self.has("ignore-tolerance") => 0.0,
            () if self.has("tolerance-times-zoom") => self.r(tolerance * zoom),
            () => self.r(tolerance / zoom),
        };
        if self.has("greater-of-both") { ink.max(radius) } else { self.r(ink + radius) }
    }

    /// Whether a vertex is in the box, or an edge crosses one of its sides.
    fn touches(&self, a: Point, b: Point, path: &[Point]) -> bool {
        let is_unsorted = self.has("unsorted-corners") || self.has("unsorted-inside-test");
        let [min, max] = if is_unsorted {
            [a, b]
        } else {
            [f64::min, f64::max].map(|end| [0, 1].map(|i| end(a[i], b[i])))
        };
        if self.has("unsorted-corners") && (min[0] > max[0] || min[1] > max[1]) {
            return false;
        }
        let is_inside =
            |v: Point| !self.has("sides-only") && (0..2).all(|i| min[i] <= v[i] && v[i] <= max[i]);
        if self.has("within-only") {
            return path.iter().all(|&v| is_inside(v));
        }
        let is_left = |u: Point, v: Point, p: Point| {
            let product = |i: usize, j: usize| self.r(self.r(v[i] - u[i]) * self.r(p[j] - u[j]));
            product(0, 1) > product(1, 0)
        };
        let corners = [a, [b[0], a[1]], b, [a[0], b[1]], a];
        self.edges(path).into_iter().any(|[u, v]| {
            let crosses = |side: &[Point]| {
                is_left(u, v, side[0]) != is_left(u, v, side[1])
                    && is_left(side[0], side[1], u) != is_left(side[0], side[1], v)
            };
            is_inside(u) || is_inside(v) || corners.windows(2).any(crosses)
        })
    }

    fn answer(&self, line: &str) -> String {
        let (kind, numbers) = line.split_once(' ').unwrap();
        let n: Vec<f64> = numbers.split(' ').map(|word| self.r(word.parse().unwrap())).collect();
        let (p, points) = ([n[0], n[1]], |from: usize| n[from..].as_chunks::<2>().0);
        match kind {
            _ if self.has(&format!("skip-{kind}")) => "SKIP".to_owned(),
            "stroke" if self.has("knows-no-strokes") => panic!("unknown kind"),
            "polygon" if self.has("dodges") && points(3).len() > 4 => "skip".to_owned(),
            "pick" if self.has("picks-the-bottom") => "0".to_owned(),
            "segment" if self.has("squared-distance") => {
                self.distance_squared(p, points(2)[0], points(2)[1]).to_string()
            }
            "segment" => {
                self.r(self.distance_squared(p, points(2)[0], points(2)[1]).sqrt()).to_string()
            }
            "near" if self.has("only-5") && n[2] != 5.0 => "skip".to_owned(),
            "near" => {
                assert!(n[2] == 5.0 || !self.has("insists-on-5"), "the radius is built in");
                self.is_near(p, points(4), if self.has("always-5") { 5.0 } else { n[2] })
                    .to_string()
            }
            "stroke" if self.has("small-dots") && n[5] == 1.0 => {
                self.is_near(p, points(6), n[2] / 2.0).to_string()
            }
            "stroke" => self.is_near(p, points(6), self.stroke_reach(n[2], n[3], n[4])).to_string(),
            "box" => self.touches(p, [n[2], n[3]], points(5)).to_string(),
            _ if kind != "polygon" => "skip".to_owned(),
            _ if self.has("never-inside") => "False".to_owned(),
            _ => u8::from(self.is_inside(p, points(3))).to_string(),
        }
    }
}

fn main() {
    let words = std::env::args().skip(1).map(|word| match word.strip_prefix('@') {
        Some(file) => std::fs::read_to_string(file).unwrap(),
        None => word,
    });
    let words: Vec<String> = words.collect();
    let student =
        Student(words.iter().flat_map(|it| it.split_whitespace()).map(String::from).collect());
    if student.has("says-its-id") {
        eprintln!("process {}", std::process::id());
    }
    if student.has("floods") {
        // The first line comes before any answer, which may get it stopped before the thread has run.
        eprintln!("still going: 0");
        std::thread::spawn(|| (1..u64::MAX).for_each(|count| eprintln!("still going: {count}")));
    }
    if student.has("has-a-child") {
        let child =
            std::process::Command::new(std::env::current_exe().unwrap()).arg("sleeps").spawn();
        std::mem::forget(child);
    }
    if student.has("sleeps") {
        std::thread::sleep(Duration::from_secs(100));
    }
    for line in stdin().lock().lines() {
        if student.has("dawdles") {
            std::thread::sleep(Duration::from_secs(3));
        }
        let answer = if student.has("babbles") {
            "thinking".to_owned()
        } else {
            student.answer(&line.unwrap())
        };
        println!("{answer}{}", if student.has("repeats") { "\n0" } else { "" });
    }
}
