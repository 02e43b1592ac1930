use std::fs;

use serde_json::Value;

use crate::hitlab;

const APP: &str = "src/gui/platform/web/page.html";

/// The name and the scene of each file that is packed into `page`.
fn unpack(page: &str) -> Vec<(String, hitlab::Scene)> {
    let json = page.split_once(r#"id="class">"#).unwrap().1.split_once("</script>").unwrap().0;
    let class: Value = serde_json::from_str(json).unwrap();
    let unpacked = |it: &Value| {
        (
            it["name"].as_str().unwrap().to_owned(),
            hitlab::from_ron(it["ron"].as_str().unwrap()).unwrap(),
        )
    };
    class["scenes"].as_array().unwrap().iter().map(unpacked).collect()
}

#[test]
fn scenes_are_packed_whole_and_in_order_and_their_words_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let hostile = r#"(title: "</script><script>alert(1)</script><!--", shapes: [])"#;
    fs::write(path("10-last.ron"), hostile).unwrap();
    fs::copy("scenes/house.ron", path("2-house.ron")).unwrap();
    let run = hitlab(
        &["page", &path(""), &path("2-house.ron"), "--app", APP, "-o", &path("class.html")],
        "",
    );
    assert_eq!((run.status, run.err.as_str()), (0, ""));

    let page = fs::read_to_string(path("class.html")).unwrap();
    let house = hitlab::load("scenes/house.ron").unwrap();
    let wanted = [
        ("2-house.ron", house.clone()),
        ("10-last.ron", hitlab::from_ron(hostile).unwrap()),
        ("2-house 2.ron", house),
    ];
    assert_eq!(unpack(&page), wanted.map(|(name, scene)| (name.to_owned(), scene)));
    assert_eq!(page.matches("<script").count(), 1);

    hitlab(
        &["page", "scenes/hole.ron", "--app", &path("class.html"), "-o", &path("again.html")],
        "",
    );
    assert_eq!(unpack(&fs::read_to_string(path("again.html")).unwrap()).len(), 1);
}

#[test]
fn with_no_page_to_copy_it_says_how_to_get_one() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("class.html").display().to_string();
    for (app, why) in
        [(vec![], "`.ci/page` builds it"), (vec!["--app", "README.md"], "not hitlab's web page")]
    {
        let run = hitlab(&[vec!["page", "scenes/hole.ron", "-o", &output], app].concat(), "");
        assert!(run.status == 2 && run.err.contains(why), "{}", run.err);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_licences_are_printed_whole() {
    let wanted =
        ["LICENSE", "NOTICES.txt"].map(|file| fs::read_to_string(file).unwrap()).join("\n");
    for flag in ["--licences", "--licenses"] {
        let run = hitlab(&[flag], "");
        assert!(run.status == 0 && run.out == wanted, "{flag}: {}", run.err);
    }
}
