//! A program for `hitlab verify` to test, with the habits and mistakes that its arguments name.
//!
//! It uses nothing of hitlab, and counts crossings where hitlab's pitfalls pair them.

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
        let t = if bb == 0.0 && !self.has("zero-length") {
            0.0
        } else if self.has("no-clamp") {
            self.r(ab / bb)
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
        let turn = |[x, y]: Point| if self.has("level-ray") { [y, x] } else { [x, y] };
        let [x, y] = turn(p);
        let mut winding = 0;
        for (&u, &v) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let swaps = turn(u)[0] > turn(v)[0] && !self.has("no-swap");
            let [[x1, y1], [x2, y2]] = if swaps { [v, u] } else { [u, v] }.map(turn);
            if x1 != x2 && x1 <= x && (x < x2 || x == x2 && self.has("closed-interval")) {
                let m = self.r(self.r(y2 - y1) / self.r(x2 - x1));
                let m = if self.has("integer-gradient") { m.trunc() } else { m };
                if y < self.r(self.r(m * self.r(x - x1)) + y1) {
                    winding += if swaps { -1 } else { 1 };
                }
            }
        }
        if self.has("non-zero") { winding != 0 } else { winding % 2 != 0 }
    }

    fn answer(&self, line: &str) -> String {
        let (kind, numbers) = line.split_once(' ').unwrap();
        let n: Vec<f64> = numbers.split(' ').map(|word| self.r(word.parse().unwrap())).collect();
        let (p, points) = ([n[0], n[1]], |from: usize| n[from..].as_chunks::<2>().0);
        match kind {
            _ if self.has(&format!("skip-{kind}")) => "SKIP".to_owned(),
            "polygon" if self.has("dodges") && points(3).len() > 4 => "skip".to_owned(),
            "segment" => {
                self.r(self.distance_squared(p, points(2)[0], points(2)[1]).sqrt()).to_string()
            }
            "near" => {
                let radius = if self.has("always-5") { 5.0 } else { n[2] };
                let limit = if self.has("unsquared-radius") { radius } else { radius * radius };
                points(4)
                    .windows(2)
                    .any(|v| self.distance_squared(p, v[0], v[1]) < limit)
                    .to_string()
            }
            _ if self.has("never-inside") => "False".to_owned(),
            _ => u8::from(self.is_inside(p, points(3))).to_string(),
        }
    }
}

fn main() {
    let student = Student(std::env::args().skip(1).collect());
    if student.has("has-a-child") {
        let child =
            std::process::Command::new(std::env::current_exe().unwrap()).arg("sleeps").spawn();
        std::mem::forget(child);
    }
    if student.has("sleeps") {
        std::thread::sleep(Duration::from_secs(100));
    }
    for line in stdin().lock().lines() {
        let answer = if student.has("babbles") {
            "thinking".to_owned()
        } else {
            student.answer(&line.unwrap())
        };
        println!("{answer}{}", if student.has("repeats") { "\n0" } else { "" });
    }
}
