//! A program that uses ink, regions and selection tests, as a user's would.

use std::collections::BTreeSet;
use std::fmt::Debug;

use hitlab::{
    Hit, Point, Region, Scene, SceneError, SceneErrorKind, SelectionTest, Shape, ShapeId, pick,
    pick_all, touching, within,
};

/// Compiles only while each type has the traits that it was released with.
const _: () = {
    const fn plain_data<T: Clone + Debug + PartialEq + Send + Sync + Unpin>() {}
    plain_data::<(Region, SelectionTest)>();
};

/// A thin line along y = 0, under a marker along y = 1 whose ink is 4 wide.
fn board() -> Result<Scene, SceneError> {
    let line = Shape::path("line", [(0.0, 0.0), (10.0, 0.0)])?;
    Scene::new([line, Shape::path("marker", [(0.0, 1.0), (10.0, 1.0)])?.with_width(4.0)?])
}

#[test]
fn ink() -> Result<(), SceneError> {
    let scene = board()?;
    assert_eq!(scene.shapes().iter().map(Shape::width).collect::<Vec<f64>>(), [0.0, 4.0]);
    let hit: Hit = pick(&scene, (5.0, 2.5), 0.0).unwrap();
    assert!(hit.nearest(&scene).unwrap().is_on_ink());
    let all: Vec<Hit> = pick_all(&scene, (5.0, 0.0), 0.1);
    assert_eq!(all.iter().map(Hit::shape).collect::<Vec<_>>(), [1, 0]);
    Ok(())
}

#[test]
fn regions() -> Result<(), SceneError> {
    let scene = board()?;
    let taken: Vec<ShapeId> =
        touching(&scene, &Region::rectangle((6.0, 9.0), Point::new(4.0, 2.0))?);
    assert_eq!(taken, scene.ids()[1..]);
    let lasso = Region::lasso([(-1.0, -0.5), (11.0, -0.5), (11.0, 0.5), (-1.0, 0.5)])?;
    assert_eq!(within(&scene, &lasso)?, scene.ids()[..1]);
    let sweep = Region::sweep(vec![Point::new(5.0, 9.0), Point::new(5.0, -9.0)], 1.0)?;
    assert_eq!(touching(&scene, &sweep), scene.ids());
    assert_eq!(within(&scene, &sweep).unwrap_err().kind(), SceneErrorKind::NoInside);
    Ok(())
}

#[test]
fn selection_tests() -> Result<(), SceneError> {
    let (mut scene, region) = (board()?, Region::rectangle((4.0, 2.0), (6.0, 9.0))?);
    scene.set_selection_tests([
        SelectionTest::touching(region.clone(), ["marker"]).with_note("By its ink"),
        SelectionTest::within(region.clone(), vec!["line".to_owned()])?,
    ]);
    let [first, second]: &[SelectionTest; 2] = scene.selection_tests().try_into().unwrap();
    assert_eq!((first.region(), first.is_within(), first.note()), (&region, false, "By its ink"));
    let found: BTreeSet<String> = first.run(&scene);
    assert_eq!(
        (&found, first.passes(&scene), second.passes(&scene)),
        (first.expected(), true, false)
    );
    Ok(())
}
