use std::fs;

use hitlab::{Scene, Shape, from_ron, load, save, to_ron};

use crate::VERSION_1;

fn line(name: &str, vertices: &[(f64, f64)]) -> Scene {
    Scene::new([Shape::path(name, vertices.iter().copied()).unwrap()]).unwrap()
}

#[test]
fn every_bit_and_every_character_survives() {
    let mut random = fastrand::Rng::with_seed(4);
    let floats = std::iter::repeat_with(|| f64::from_bits(random.u64(..)));
    let vertices: Vec<_> = floats.filter(|x| x.abs() <= 1e15).map(|x| (x, -x)).take(3000).collect();
    let name: String = ('\0'..'\u{400}').chain((0..500).map(|_| random.char(..))).collect();

    let scene = from_ron(&to_ron(&line(&name, &vertices))).unwrap();
    assert_eq!(scene.shapes()[0].name(), name);
    for (found, (x, y)) in scene.shapes()[0].vertices().iter().zip(vertices) {
        assert_eq!((found.x.to_bits(), found.y.to_bits()), (x.to_bits(), y.to_bits()));
    }
}

#[test]
fn a_moved_vertex_changes_one_line() {
    let [before, after] =
        [1.0, 1.25].map(|y| to_ron(&line("line", &[(0.0, 0.0), (1.0, y), (2.0, 0.0)])));
    let changed: Vec<_> = before.lines().zip(after.lines()).filter(|(a, b)| a != b).collect();
    assert_eq!(changed, [("                (1.0, 1.0),", "                (1.0, 1.25),")]);
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.ron");
    fs::write(&path, VERSION_1).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    for bad in [path.clone(), folder.path().to_owned(), folder.path().join("no/such.ron")] {
        let message = save(&Scene::default(), &bad).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{}: cannot save it", bad.display())), "{message}");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), VERSION_1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_temporary_file_left_by_a_kill_is_cleared_and_one_in_use_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let [left, in_use, other] = [".hitlab-a1b2c3.tmp", ".hitlab-d4e5f6.tmp", ".hitlab-notes"]
        .map(|name| folder.path().join(name));
    for path in [&left, &in_use, &other] {
        fs::write(path, "(shapes: [").unwrap();
    }
    let lock = fs::File::options().write(true).open(&in_use).unwrap();
    lock.lock().unwrap();

    let path = folder.path().join("scene.ron");
    save(&Scene::default(), &path).unwrap();
    assert_eq!([left, in_use, other].map(|path| path.exists()), [false, true, true]);
    assert_eq!(load(path).unwrap(), Scene::default());
}

#[cfg(unix)]
#[test]
fn a_link_to_a_missing_file_is_followed_and_a_loop_is_an_error() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let [first, second, real, looped] = ["first.ron", "inner/second.ron", "real.ron", "loop.ron"]
        .map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("inner")).unwrap();
    symlink("inner/second.ron", &first).unwrap();
    symlink("../real.ron", &second).unwrap();
    save(&Scene::default(), &first).unwrap();
    assert!(first.is_symlink() && second.is_symlink() && real.is_file());

    symlink("loop.ron", &looped).unwrap();
    assert!(save(&Scene::default(), &looped).is_err() && looped.is_symlink());
}

/// Linux lets nobody write to a running program, not even root, although its mode says otherwise.
#[cfg(target_os = "linux")]
#[test]
fn a_file_that_may_not_be_written_is_not_replaced_whatever_its_mode() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("sleep");
    assert!(
        std::process::Command::new("cp").arg("/bin/sleep").arg(&path).status().unwrap().success()
    );
    let mut running = std::process::Command::new(&path).arg("60").spawn().unwrap();
    let can_be_opened = || fs::File::options().write(true).open(&path).is_ok();
    // Fall back on the mode under the few kernels that do allow it.
    if can_be_opened() {
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o555)).unwrap();
    }
    let (is_writable, outcome) = (can_be_opened(), save(&Scene::default(), &path));
    running.kill().unwrap();
    running.wait().unwrap();
    assert!(!is_writable, "this system has no file that may not be written");
    assert!(outcome.is_err() && fs::read(&path).unwrap() == fs::read("/bin/sleep").unwrap());
}

#[cfg(unix)]
#[test]
fn saving_goes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.ron"), folder.path().join("link.ron"));
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();

    let scene = line("line", &[(0.0, 0.0), (1.0, 1.0)]);
    save(&scene, &link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(load(&real).unwrap(), scene);
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}
