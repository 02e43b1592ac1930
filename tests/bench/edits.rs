//! Edits to a scene of open strokes, and picks after them, beside parry2d.

use fastrand::Rng;
use hitlab::{Point, Scene, Shape, ShapeId, Vector, pick};

use crate::stroke_peer::{Stroke, StrokePeer};
use crate::timing::{best_of_rounds, time_each, time_picks};
use crate::workloads;

pub const COLUMNS: &[&str] = &["Operation", "hitlab, ns", "parry2d, ns", "Ratio"];

/// How many strokes each round adds, moves, restacks and removes.
const EDITS: usize = 1000;

/// The same strokes in hitlab and in the peer, whose numbers for them are indexes into `ids`.
struct Boards {
    scene: Scene,
    peer: StrokePeer,
    ids: Vec<ShapeId>,
    /// The numbers of the strokes that have not been removed.
    present: Vec<usize>,
    radius: f64,
    random: Rng,
}

pub fn rows(scene: &Scene) -> Vec<Vec<String>> {
    if !workloads::is_all_strokes(scene) {
        return Vec::new();
    }
    let mut boards = Boards::new(scene);
    let edits: [f64; 8] = best_of_rounds(|| {
        let round = [boards.add(), boards.translate(EDITS), boards.restack(), boards.remove()];
        round.as_flattened().try_into().unwrap()
    });
    boards.translate(scene.shapes().len());
    let [uniform, near_edges] = [workloads::uniform, workloads::near_edges]
        .map(|points| boards.picks(&points(&boards.scene, 100_000)));

    let names = ["add, and pick", "move, and pick", "restack, and pick", "remove, and pick"];
    let names = names.into_iter().chain(["all moved: uniform", "all moved: near edges"]);
    let times = edits.as_chunks().0.iter().copied().chain([uniform, near_edges]);
    let row = |(name, [ours, peer]): (&str, [f64; 2])| {
        vec![
            name.to_owned(),
            format!("{ours:.0}"),
            format!("{peer:.0}"),
            format!("{:.2}", peer / ours),
        ]
    };
    names.zip(times).map(row).collect()
}

/// Each edit is followed by a pick at the stroke, and gives the nanoseconds of hitlab and of the peer.
impl Boards {
    fn new(scene: &Scene) -> Self {
        let copy = |shape: &Shape| Shape::path(shape.name(), shape.vertices().to_vec()).unwrap();
        let scene = Scene::new(scene.shapes().iter().map(copy)).unwrap();
        Self {
            peer: StrokePeer::new(scene.shapes().iter().map(|shape| Stroke::new(shape.vertices()))),
            ids: scene.ids().to_vec(),
            present: (0..scene.shapes().len()).collect(),
            radius: workloads::typical_length(&scene),
            random: Rng::with_seed(6),
            scene,
        }
    }

    /// `count` strokes at random, each with a point beside it and a step of up to 100 edges each way.
    fn choose(&mut self, count: usize) -> Vec<(usize, Point, Vector)> {
        self.random.shuffle(&mut self.present);
        let chosen = self.present[self.present.len() - count..].iter().map(|&number| {
            let vertices = self.scene.get(self.ids[number]).unwrap().vertices();
            let aside = Vector::new(self.random.f64() - 0.5, self.random.f64() - 0.5) * self.radius;
            (number, vertices[vertices.len() / 2] + aside, aside * 200.0)
        });
        chosen.collect()
    }

    fn add(&mut self) -> [f64; 2] {
        let (mut shapes, mut strokes) = (Vec::new(), Vec::new());
        for (number, p, step) in self.choose(EDITS) {
            let vertices = self.scene.get(self.ids[number]).unwrap().vertices();
            let vertices: Vec<_> = vertices.iter().map(|&vertex| vertex + step).collect();
            let name = format!("{}", self.ids.len() + shapes.len());
            self.present.push(self.ids.len() + shapes.len());
            strokes.push((Stroke::new(&vertices), p + step));
            shapes.push((Shape::path(&name, vertices).unwrap(), p + step));
        }
        let points: Vec<_> = shapes.iter().map(|&(_, p)| p).collect();
        let ours = time_each(shapes.into_iter(), |(shape, p)| {
            self.ids.push(self.scene.push(shape).unwrap());
            pick(&self.scene, p, self.radius)
        });
        let peer = time_each(strokes.into_iter(), |(stroke, p)| {
            self.peer.push(stroke);
            self.peer.pick(p, self.radius)
        });
        self.compare(points);
        [ours, peer]
    }

    fn translate(&mut self, count: usize) -> [f64; 2] {
        let chosen =
            self.choose(count).into_iter().map(|(number, p, step)| (number, p + step, step));
        let ours = |scene: &mut Scene, id, step: Vector| scene.translate(id, step).unwrap();
        self.race(&chosen.collect::<Vec<_>>(), ours, StrokePeer::translate)
    }

    fn restack(&mut self) -> [f64; 2] {
        let chosen = self.choose(EDITS);
        let ours = |scene: &mut Scene, id, _| scene.restack(id, usize::MAX).unwrap();
        self.race(&chosen, ours, |peer, number, _| peer.raise_to_top(number))
    }

    fn remove(&mut self) -> [f64; 2] {
        let chosen = self.choose(EDITS);
        self.present.truncate(self.present.len() - EDITS);
        self.race(
            &chosen,
            |scene, id, _| drop(scene.remove(id)),
            |peer, number, _| peer.remove(number),
        )
    }

    /// Makes the same edit to each of the `chosen` strokes, in hitlab and then in the peer.
    fn race(
        &mut self,
        chosen: &[(usize, Point, Vector)],
        ours: impl Fn(&mut Scene, ShapeId, Vector),
        peer: impl Fn(&mut StrokePeer, usize, Vector),
    ) -> [f64; 2] {
        let ours = time_each(chosen.iter(), |&(number, p, step)| {
            ours(&mut self.scene, self.ids[number], step);
            pick(&self.scene, p, self.radius)
        });
        let peer = time_each(chosen.iter(), |&(number, p, step)| {
            peer(&mut self.peer, number, step);
            self.peer.pick(p, self.radius)
        });
        self.compare(chosen.iter().map(|&(_, p, _)| p));
        [ours, peer]
    }

    fn picks(&self, points: &[Point]) -> [f64; 2] {
        self.compare(points.iter().copied());
        best_of_rounds(|| {
            let ours = time_picks(points, |p| pick(&self.scene, p, self.radius));
            [ours, time_picks(points, |p| self.peer.pick(p, self.radius))]
        })
    }

    /// Panics unless both give the same answer at each of `points`.
    fn compare(&self, points: impl IntoIterator<Item = Point>) {
        for p in points {
            let theirs = self.peer.pick(p, self.radius).map(|number| self.ids[number]);
            assert_eq!(pick(&self.scene, p, self.radius).map(|hit| hit.id()), theirs, "{p:?}");
        }
    }
}
