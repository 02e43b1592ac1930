//! Small scenes on a coarse lattice, where ties and coincidences are the rule.

use fastrand::Rng;
use hitlab::{Fill, Point, Scene, Shape};

/// Lattice point `n` is at `offset + n * step`.
pub struct Lattice {
    pub step: f64,
    pub offset: f64,
}

impl Lattice {
    fn point(&self, random: &mut Rng, divisions: i32) -> Point {
        let mut coordinate = || {
            let n = f64::from(random.i32(-2 * divisions..=3 * divisions)) / f64::from(divisions);
            self.offset + n * self.step
        };
        Point::new(coordinate(), coordinate())
    }

    pub fn scene(&self, random: &mut Rng) -> Scene {
        let mut shapes: Vec<Shape> = Vec::new();
        let has_ink = random.bool();
        for index in 0..random.usize(1..=3) {
            let fresh = (0..random.usize(..8)).map(|_| self.point(random, 1)).collect();
            let shared = shapes.last().filter(|_| random.u8(..3) == 0);
            let vertices = shared.map_or(fresh, |shape| shape.vertices().to_vec());
            let edges = edges(random, vertices.len());
            let fills = [Fill::EvenOdd, Fill::EvenOdd, Fill::NonZero, Fill::NonZero, Fill::Hollow];
            let shape = Shape::new(&index.to_string(), vertices, edges).unwrap();
            let width = if has_ink { random.choice([0.0, 0.5, 1.0, 3.0]).unwrap() } else { 0.0 };
            let shape = shape.with_width(width * self.step).unwrap();
            shapes.push(shape.with_fill(random.choice(fills).unwrap()));
        }
        Scene::new(shapes).unwrap()
    }

    /// On the half lattice or along an edge, and often one float to the side.
    pub fn query(&self, random: &mut Rng, scene: &Scene) -> Point {
        let shape = random.choice(scene.shapes()).unwrap();
        let p = match random.choice(shape.edges()).filter(|_| random.u8(..3) == 0) {
            Some(&(v1, v2)) => {
                let (v1, v2) = (shape.vertices()[v1], shape.vertices()[v2]);
                v1 + (v2 - v1) * random.f64()
            }
            None => self.point(random, 2),
        };
        let mut nudge = |x: f64| random.choice([x, x, x, x, x.next_up(), x.next_down()]).unwrap();
        Point::new(nudge(p.x), nudge(p.y))
    }
}

/// Perhaps a ring or two, and some edges anywhere, in any order and direction.
fn edges(random: &mut Rng, count: usize) -> Vec<(usize, usize)> {
    let mut edges = Vec::new();
    if count > 0 {
        let split = random.choice([count, count, count / 2]).unwrap();
        for ring in [0..split, split..count].into_iter().take(random.usize(..5)) {
            edges.extend(ring.clone().zip(ring.cycle().skip(1)));
        }
        let extra = random.choice([0, 0, 1, 2, 4]).unwrap();
        edges.extend((0..extra).map(|_| (random.usize(..count), random.usize(..count))));
    }
    random.shuffle(&mut edges);
    edges.into_iter().map(|(a, b)| if random.bool() { (a, b) } else { (b, a) }).collect()
}
