//! `cargo bench -- [SCENE.ron]...`: the pick beside geo and rstar, and the window's frame times.

mod peer;
mod window;
mod workloads;

use std::hint::black_box;
use std::time::{Duration, Instant};

use hitlab::{Point, Scene, pick};

use peer::Peer;

const POINTS: usize = 20_000;

fn main() {
    let files = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let named = files.map(|path| {
        let name = std::path::Path::new(&path).file_stem().unwrap().to_string_lossy().into_owned();
        (name, hitlab::load(path).unwrap())
    });
    let scenes: Vec<_> = workloads::all().into_iter().chain(named).collect();

    println!(
        "| Workload | Points | Radius | hitlab, ns | geo and rstar, ns | Ratio |\n| --- | --- | --- | --- | --- | --- |"
    );
    scenes.iter().for_each(|(name, scene)| race(name, scene));
    println!(
        "\n| Workload | Build, ms | Hover, ms | Pan, ms | Zoom, ms | Drag a vertex, ms |\n| --- | --- | --- | --- | --- | --- |"
    );
    for (name, scene) in
        scenes.iter().filter(|(_, scene)| workloads::edges(scene).count() > 200_000)
    {
        let frames =
            window::frame_times(scene).map(|time| format!("{:.1}", time.as_secs_f64() * 1e3));
        println!("| {name} | {} | {} |", build_time(scene).as_millis(), frames.join(" | "));
    }
}

/// From bare vertices and edges to the first answer: the pieces and the whole index.
fn build_time(scene: &Scene) -> Duration {
    let started = Instant::now();
    let rebuilt = scene
        .shapes()
        .iter()
        .map(|it| hitlab::Shape::new(it.name(), it.vertices().to_vec(), it.edges().to_vec()));
    black_box(pick(&Scene::new(rebuilt.map(Result::unwrap)).unwrap(), (0.0, 0.0), 0.0));
    started.elapsed()
}

fn race(name: &str, scene: &Scene) {
    let peer = Peer::new(scene);
    let length = workloads::typical_length(scene);
    for (kind, points) in [
        ("uniform", workloads::uniform(scene, POINTS)),
        ("near edges", workloads::near_edges(scene, POINTS)),
    ] {
        for (size, radius) in [("0", 0.0), ("one edge", length)] {
            let ours = |p| pick(scene, p, radius).map(|hit| hit.shape());
            let theirs = |p| peer.pick(p, radius);
            let differing = points.iter().filter(|&&p| ours(p) != theirs(p)).count();
            assert_eq!(differing, 0, "{name}, {kind}, radius {size}");
            let (ours, theirs) = (nanoseconds(&points, ours), nanoseconds(&points, theirs));
            println!(
                "| {name} | {kind} | {size} | {ours:.0} | {theirs:.0} | {:.1} |",
                theirs / ours
            );
        }
    }
}

/// For one point, in the best of five rounds.
fn nanoseconds(points: &[Point], answer: impl Fn(Point) -> Option<usize>) -> f64 {
    let round = || {
        let started = Instant::now();
        points.iter().for_each(|&p| _ = black_box(answer(black_box(p))));
        started.elapsed()
    };
    std::iter::repeat_with(round).take(5).min().unwrap().as_secs_f64() * 1e9 / points.len() as f64
}
