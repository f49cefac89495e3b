//! `draw`.

use std::fs;

use crate::{donut, stdout};

#[test]
fn the_route_shows_without_colour() {
    let run = donut("draw --example 1").assert().success();
    assert!(!stdout(&run).contains('\x1b'));
    // Of the route's 24 tiles, six are portals. The legend has one more of each symbol.
    assert_eq!(['*', '>', '<'].map(|symbol| stdout(&run).matches(symbol).count()), [19, 4, 4]);
}

#[test]
fn colour_can_be_forced_and_honours_no_color() {
    let forced =
        || donut("draw --example 3 -p 2").env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    assert!(stdout(&forced().assert()).contains('\x1b'));
    assert!(!stdout(&forced().env("NO_COLOR", "1").assert()).contains('\x1b'));
}

#[test]
fn pictures_are_small_well_formed_and_labelled() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, text) in [
        ("--example 3 -p 2", "Level along the route"),
        ("--example 1", "BC"),
        ("--example 2 -p 2", "No path"),
    ] {
        donut(&format!("draw {arguments} -o out.svg"))
            .current_dir(folder.path())
            .assert()
            .success();
        let svg = fs::read_to_string(folder.path().join("out.svg")).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            document.descendants().filter_map(|node| node.text()).any(|shown| shown.contains(text))
        );
        assert!(svg.len() < 300_000 && !svg.contains("<script"));
    }
}

#[test]
fn a_failure_leaves_the_old_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.svg");
    fs::write(&old, "old").unwrap();
    let draw = |arguments| donut(arguments).current_dir(folder.path()).stdin("").assert().code(2);
    draw("draw - -o old.svg");
    draw("draw --example 1 -o missing/new.svg");
    draw("draw --example 1 -o new.png");

    let writable = fs::metadata(&old).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&old, read_only).unwrap();
    draw("draw --example 1 -o old.svg").stderr_eq("error: old.svg cannot be written[..]\n...");
    fs::set_permissions(&old, writable).unwrap();

    assert_eq!(fs::read_to_string(&old).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
