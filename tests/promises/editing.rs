//! A program that edits a scene, and matches on errors, as a whiteboard would.

use hitlab::{
    Answer, Case, FileErrorKind, Hit, HitKind, Part, Point, Probe, ProbeOutcome, Scene, SceneError,
    SceneErrorKind, Shape, ShapeId, Vector, from_ron, load, pick, pick_all,
};

fn square(name: &str, left: f64) -> Shape {
    Shape::ring(name, [(left, 0.0), (left + 4.0, 0.0), (left + 4.0, 4.0), (left, 4.0)]).unwrap()
}

#[test]
fn an_id_follows_its_shape_through_edits() -> Result<(), SceneError> {
    let mut scene = Scene::default();
    let [a, b]: [ShapeId; 2] = [scene.push(square("a", 0.0))?, scene.push(square("b", 10.0))?];
    let id_at = |scene: &Scene, x: f64| pick(scene, (x, 2.0), 0.0).map(|hit| hit.id());

    scene.translate(b, (-9.0, 0.0))?;
    assert_eq!([id_at(&scene, 2.0), id_at(&scene, 12.0)], [Some(b), None]);
    scene.restack(a, usize::MAX)?;
    assert_eq!(
        (id_at(&scene, 2.0), scene.ids(), scene.position(a)),
        (Some(a), &[b, a][..], Some(1))
    );

    assert_eq!(scene.replace(a, square("a", 20.0).with_name("c"))?, square("a", 0.0));
    assert_eq!([scene.id_of("a"), scene.id_of("c"), id_at(&scene, 22.0)], [None, Some(a), Some(a)]);
    assert_eq!(scene.remove(b), Some(square("b", 1.0)));
    assert_eq!(
        (scene.remove(b), scene.get(b), scene.get(a)),
        (None, None, Some(&square("c", 20.0)))
    );

    let fresh = Scene::new([square("x", 0.0)])?.with_shapes([square("c", 20.0)])?;
    assert_eq!(scene, fresh);
    assert_ne!(scene.push(square("b", 1.0))?, b);
    Ok(())
}

#[test]
fn an_id_names_no_shape_of_another_scene_or_of_an_older_clone() -> Result<(), SceneError> {
    let mut scene = Scene::new([square("a", 0.0)])?;
    let (a, mut saved) = (scene.ids()[0], scene.clone());
    let b = scene.push(square("b", 0.0))?;
    saved.push(square("c", 0.0))?;
    assert_eq!((saved.position(a), saved.remove(b)), (Some(0), None));
    assert_eq!(scene.with_shapes([square("a", 0.0)])?.get(a), None);
    Ok(())
}

#[test]
fn hits_and_holes() -> Result<(), SceneError> {
    let hole = [(1.0, 1.0), (3.0, 1.0), (3.0, 3.0), (1.0, 3.0)];
    let frame = Shape::polygon("frame", [[(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)], hole])?;
    let mut scene = Scene::new([square("under", -1.0), frame])?;
    let all = |p: (f64, f64)| -> Vec<_> {
        pick_all(&scene, p, 0.25).iter().map(|hit| (hit.shape(), hit.kind())).collect()
    };
    assert_eq!(all((2.0, 2.0)), [(0, HitKind::Inside)]);
    assert_eq!(all((0.25, 2.0)), [(1, HitKind::Outline), (0, HitKind::Inside)]);
    assert_eq!(all((f64::NAN, 2.0)), []);

    let hit: Hit = pick(&scene, (2.0, 0.75), 0.5).unwrap();
    let nearest = hit.nearest(&scene).unwrap();
    assert_eq!(
        (nearest.part(), nearest.projection().closest()),
        (Part::Edge(4), Point::new(2.0, 1.0))
    );
    scene.remove(hit.id());
    assert!(hit.nearest(&scene).is_none());
    Ok(())
}

#[test]
fn probes_are_built_read_and_run() -> Result<(), SceneError> {
    let mut scene = Scene::new([square("a", 0.0)])?;
    let probe = Probe::new((5.0, 5.0), 2.0, Answer::Outline("a".to_owned()));
    scene.set_probes([probe.with_case(Case::End).with_note("the corner")])?;
    scene.replace(scene.ids()[0], square("b", 0.0))?;

    let probe: &Probe = &scene.probes()[0];
    assert_eq!(
        (probe.at(), probe.radius(), probe.note()),
        (Point::new(5.0, 5.0), 2.0, "the corner")
    );
    assert_eq!((probe.expected().shape_name(), probe.case()), (Some("b"), Some(Case::End)));
    let outcome: ProbeOutcome = probe.run(&scene);
    assert_eq!((outcome.answer(), outcome.case()), (probe.expected(), Some(Case::End)));
    assert!(probe.passes(&scene) && !Probe::new(probe.at(), 2.0, Answer::Miss).passes(&scene));
    Ok(())
}

#[test]
fn a_refused_edit_says_why_and_where_and_changes_nothing() {
    let mut scene = Scene::new([square("a", 0.0), square("b", 0.0), square("c", 0.0)]).unwrap();
    let [a, _, gone] = scene.ids().try_into().unwrap();
    scene.remove(gone);
    let before = scene.clone();
    let errors = [
        scene.push(square("a", 9.0)).unwrap_err(),
        scene.replace(a, square("b", 9.0)).unwrap_err(),
        scene.translate(a, (1e15, 0.0)).unwrap_err(),
        scene.translate(a, (0.0, f64::NAN)).unwrap_err(),
        scene.restack(gone, 0).unwrap_err(),
        scene.set_probes([Probe::new((0.0, 0.0), -1.0, Answer::Miss)]).unwrap_err(),
        Shape::new("d", [(0.0, 0.0)], [(0, 1)]).unwrap_err(),
    ];
    assert_eq!(
        errors.each_ref().map(|it| (it.kind(), it.shape_name(), it.part(), it.probe())),
        [
            (SceneErrorKind::DuplicateName, Some("a"), None, None),
            (SceneErrorKind::DuplicateName, Some("b"), None, None),
            (SceneErrorKind::TooLarge, Some("a"), Some(Part::Vertex(1)), None),
            (SceneErrorKind::NotFinite, Some("a"), Some(Part::Vertex(0)), None),
            (SceneErrorKind::NoSuchShape, None, None, None),
            (SceneErrorKind::Negative, None, None, Some(0)),
            (SceneErrorKind::NoSuchVertex, Some("d"), Some(Part::Edge(0)), None),
        ]
    );
    assert_eq!((&scene, scene.id_of("a")), (&before, Some(a)));
}

#[test]
fn file_errors_have_kinds_and_places() {
    let syntax = from_ron("(\n  shapes: [oops").unwrap_err();
    assert_eq!(
        (syntax.kind(), syntax.line(), syntax.column()),
        (FileErrorKind::Syntax, Some(2), Some(12))
    );
    let invalid =
        from_ron(r#"(shapes: [(name: "a", vertices: [], edges: [(0, 1)])])"#).unwrap_err();
    let cause = invalid.scene_error().map(SceneError::kind);
    assert_eq!(
        (invalid.kind(), cause),
        (FileErrorKind::Invalid, Some(SceneErrorKind::NoSuchVertex))
    );
    assert_eq!(from_ron("(version: 999, shapes: [])").unwrap_err().kind(), FileErrorKind::Version);
    assert_eq!(load("no such file.ron").unwrap_err().kind(), FileErrorKind::Io);
}

#[test]
fn operators_and_conversions() {
    let (mut p, mut v) = (Point::from([1.0, 2.0]), Vector::from((3.0, 4.0)));
    v += 2.0 * v - v / 2.0;
    v -= Vector::from([1.5, 2.0]);
    v *= 2.0;
    v /= 4.0;
    p += v * 2.0;
    p -= v;
    assert_eq!((<[f64; 2]>::from(p), <(f64, f64)>::from(v)), ([4.0, 6.0], (3.0, 4.0)));
    assert_eq!((p.distance_to(p + v), p.lerp(p + v, 0.5)), (5.0, Point::new(5.5, 8.0)));

    // Each of these stops compiling if it is given a second type to choose from.
    let inferred = Point::from((1_u8.into(), 2_u8.into())) + v * 2_u8.into();
    assert_eq!((inferred, v + Default::default()), (Point::new(7.0, 10.0), v));
}

#[cfg(all(feature = "mint", feature = "serde"))]
#[test]
fn mint_and_serde() {
    let point = Point::from(mint::Point2 { x: 1.0, y: 2.5 });
    assert_eq!(ron::to_string(&point).unwrap(), "(x:1.0,y:2.5)");
    let vector: Vector = ron::from_str("(x: 3, y: 4)").unwrap();
    assert_eq!(mint::Vector2::from(vector), mint::Vector2 { x: 3.0, y: 4.0 });
}

#[test]
fn a_history_of_ids_can_be_undone_all_the_way() -> Result<(), SceneError> {
    let dot = |name, x| Shape::path(name, [(x, 0.0)]);
    let mut scene = Scene::new([dot("a", 0.0)?, dot("b", 5.0)?])?;
    let (before, a) = (scene.clone(), scene.ids()[0]);
    let unmoved = scene.replace(a, dot("a", 9.0)?)?;
    let erased = scene.remove(a).unwrap();

    scene.restore(a, 0, erased)?;
    assert_eq!(pick(&scene, (9.0, 0.0), 0.0).map(|hit| hit.id()), Some(a));
    scene.replace(a, unmoved)?;
    assert_eq!((&scene, scene.ids()), (&before, before.ids()));
    Ok(())
}

#[test]
fn only_a_removed_shape_of_the_scene_can_be_restored() -> Result<(), SceneError> {
    let dot = |name| Shape::path(name, [(0.0, 0.0)]);
    let mut scene = Scene::new([dot("kept")?, dot("erased")?])?;
    let [kept, erased] = scene.ids().try_into().unwrap();
    scene.remove(erased);
    let of_a_later_clone = scene.clone().push(dot("new")?)?;
    let of_another_scene = Scene::new([dot("a")?, dot("b")?])?.ids()[1];
    for id in [kept, of_a_later_clone, of_another_scene] {
        assert_eq!(
            scene.restore(id, 0, dot("new")?).unwrap_err().kind(),
            SceneErrorKind::NotRemoved
        );
    }
    assert_eq!(
        scene.restore(erased, 0, dot("kept")?).unwrap_err().kind(),
        SceneErrorKind::DuplicateName
    );
    assert_eq!(scene.ids(), [kept]);

    scene.restore(erased, usize::MAX, dot("erased")?)?;
    assert_eq!(scene.ids(), [kept, erased]);
    Ok(())
}
