//! A program that uses every public name and trait of the library, as a user's would.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};

use hitlab::{
    Case, Explanation, FileError, Fill, Hit, HitKind, Location, Nearest, Part, Point, Projection,
    RedPoint, Scene, SceneError, Shape, Vector, explain, from_ron, load, pick, save, to_ron,
};

const SQUARE: [(f64, f64); 4] = [(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)];

/// Compiles only while each type has the traits that it was released with.
const _: () = {
    const fn plain_data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn copy<T: Copy>() {}
    const fn comparable<T: PartialEq>() {}
    const fn key<T: Copy + Eq + Hash>() {}
    const fn default<T: Default>() {}
    const fn sortable<T: Ord + Display>() {}
    const fn equatable<T: Eq>() {}
    const fn error<T: Error + Send + Sync + 'static>() {}

    plain_data::<(Point, Vector, Case, Projection, Fill, Part, Shape, Scene, SceneError)>();
    plain_data::<(Hit, HitKind, Location, Explanation, Nearest, RedPoint)>();
    copy::<(Point, Vector, Projection, Hit, Nearest, RedPoint)>();
    comparable::<(Point, Vector, Projection, Shape, Scene, RedPoint)>();
    key::<(Case, Fill, Part, HitKind, Location)>();
    default::<(Point, Vector, Fill, Scene)>();
    sortable::<Part>();
    equatable::<Hit>();
    error::<SceneError>();
    error::<FileError>();
};

#[test]
fn points_and_vectors() {
    const CORNER: Point = Point::new(1.0, 2.0);
    const STEP: Vector = Vector::new(3.0, 4.0);
    assert_eq!(Point::from((1.0, 2.0)), Point { x: CORNER.x, y: CORNER.y });
    assert_eq!(Vector { x: STEP.x, y: STEP.y }, STEP);
    assert_eq!((CORNER + STEP) - CORNER, STEP);
    assert_eq!(CORNER - STEP, Point::new(-2.0, -2.0));
    assert_eq!(STEP + -STEP * 2.0, Vector::new(-3.0, -4.0));
    assert_eq!((STEP.dot(STEP), STEP.length()), (25.0, 5.0));
}

#[test]
fn the_types_of_a_pair_are_still_inferred() -> Result<(), SceneError> {
    let (x, y) = (4.0_f32, 1_u8);
    let scene = Scene::new([Shape::path("dot", [(x.into(), y.into())])?])?;
    assert!(pick(&scene, (x.into(), y.into()), 0.0).is_some());
    assert!(pick(&scene, [x.into(), y.into()], 0.0).is_some());
    assert_eq!(Point::from((0.1, y.into())), Point::new(0.1, 1.0));
    Ok(())
}

#[test]
fn borrowed_points() -> Result<(), SceneError> {
    let (pairs, arrays) = (vec![(0.5_f32, 1.0), (2.0, 3.0)], vec![[0.5_f32, 1.0], [2.0, 3.0]]);
    let shape = Shape::path("line", &pairs)?;
    assert_eq!(shape.vertices(), [Point::new(0.5, 1.0), Point::new(2.0, 3.0)]);
    assert_eq!(Shape::path("line", &arrays)?, shape);
    assert_eq!(Shape::path("line", shape.vertices())?, shape);
    assert_eq!(Vector::from(&(0.1, 0.2)), Vector::new(0.1, 0.2));
    Ok(())
}

#[test]
fn shapes_and_scenes() -> Result<(), SceneError> {
    let ring: Shape = Shape::ring("ring", SQUARE)?.with_fill(Fill::NonZero);
    let path: Shape = Shape::path("path", SQUARE.map(Point::from))?.with_fill(Fill::Hollow);
    let graph: Shape = Shape::new("graph", SQUARE, vec![(0, 2)])?;
    let (vertices, edges): (&[Point], &[(usize, usize)]) = (graph.vertices(), graph.edges());
    assert_eq!((vertices[2], edges), (Point::new(4.0, 4.0), &[(0, 2)][..]));
    assert_eq!((graph.name(), graph.fill()), ("graph", Fill::EvenOdd));

    let scene: Scene = Scene::new([ring, path])?;
    let shapes: &[Shape] = scene.shapes();
    assert_eq!([shapes[0].edges().len(), shapes[1].edges().len()], [4, 3]);
    assert_eq!(scene.with_shapes(vec![graph.clone()])?.shapes(), [graph]);
    let settings: (&str, &str, f64, bool) =
        (scene.title(), scene.note(), scene.tolerance_px(), scene.y_down());
    assert_eq!(settings, ("", "", 5.0, false));
    Ok(())
}

#[test]
fn picks() -> Result<(), SceneError> {
    let scene = Scene::new([Shape::ring("ring", SQUARE)?])?;
    let found = |hit: Option<Hit>| hit.map(|hit| (hit.shape(), hit.kind()));
    assert_eq!(found(pick(&scene, (2.0, 2.0), 0.5)), Some((0_usize, HitKind::Inside)));
    assert_eq!(found(pick(&scene, Point::new(4.5, 2.0), 0.5)), Some((0, HitKind::Outline)));
    Ok(())
}

#[test]
fn explanations() -> Result<(), SceneError> {
    let explanation: Explanation = explain(&Shape::ring("ring", SQUARE)?, (2.0, 1.0));
    // `Location` and `Case` were released as exhaustive, so a match needs no other arm.
    let is_inside = match explanation.location() {
        Location::Inside => true,
        Location::Boundary | Location::Outside => false,
    };
    assert!(is_inside);

    let nearest: &Nearest = explanation.nearest().unwrap();
    assert_eq!((nearest.part(), nearest.is_within(1.0)), (Part::Edge(0), true));
    assert_eq!(Part::Vertex(3).to_string(), "vertex 3");

    let projection: &Projection = nearest.projection();
    let is_clamped = match projection.case() {
        Case::Point | Case::Start | Case::End => true,
        Case::Interior => false,
    };
    assert!(!is_clamped);
    let numbers: (f64, Point, f64) = (projection.t(), projection.closest(), projection.distance());
    assert_eq!(numbers, (0.5, Point::new(2.0, 0.0), 1.0));

    let top: RedPoint = explanation.red_points()[1];
    assert_eq!((top.edge(), top.y(), top.is_loose()), (2_usize, 4.0, false));
    Ok(())
}

#[test]
fn files() -> Result<(), Box<dyn Error>> {
    let scene = Scene::new([Shape::ring("ring", SQUARE)?])?;
    let text: String = to_ron(&scene);
    assert_eq!(from_ron(&text)?, scene);

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("ring.ron");
    let missing: FileError = load(&path).unwrap_err();
    assert_eq!(missing.io_error().map(io::Error::kind), Some(io::ErrorKind::NotFound));
    save(&scene, &path)?;
    assert_eq!(load(path)?, scene);
    Ok(())
}
