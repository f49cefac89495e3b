//! `route`, `portals`, `why`, help and completions.

use serde_json::json;

use crate::{donut, json, stdout};

#[test]
fn route_lists_legs_and_a_total() {
    let nested =
        "Walk from AA to XF (16 steps)\n...\nTotal: 396 steps, 32 warps, deepest level 10\n";
    donut("route --example 3 -p 2").assert().success().stdout_eq(nested);
    let flat =
        "Walk from AA to BC (4 steps)\nWarp through BC (1 step)\n...\nTotal: 23 steps, 3 warps\n";
    donut("route --example 1").assert().success().stdout_eq(flat);
}

#[test]
fn why_asks_for_a_fresh_copy_of_a_full_size_maze_with_no_path() {
    let made = donut("generate --seed 1 --kind no-path").assert().success();
    let why = |options: &str| donut(&format!("why 500 - {options}")).stdin(stdout(&made)).assert();
    why("")
        .code(2)
        .stdout_eq("")
        .stderr_eq("[..]always have one[..]\n...\n[..]fresh copy[..]--as-is\n");
    why("--as-is").success().stdout_eq("500 is [..]\n...\n");
}

#[test]
fn route_as_json() {
    let route = json(donut("route --example 3 -p 2 --json"));
    assert_eq!((&route["steps"], &route["max_level"]), (&json!(396), &json!(10)));
    assert_eq!(
        (&route["tiles"][0], &route["tiles"][396]),
        (&json!([35, 16, 0]), &json!([3, 14, 0]))
    );
    assert_eq!(
        route["legs"][1],
        json!({ "kind": "recurse", "from": "XF", "to": "XF", "steps": 1, "level": 1 })
    );
}

#[test]
fn route_says_why_there_is_no_path() {
    donut("route --example 2 -p 2")
        .assert()
        .success()
        .stdout_eq("No path. [..]level 0[..]inner AS[..]\n");
    assert_eq!(json(donut("route --example 2 -p 2 --json"))["steps"], json!(null));
    let split = "  #####\nAA..#..ZZ\n  #####\n";
    donut("route -").stdin(split).assert().success().stdout_eq("No path. [..]from AA is: AA.\n");
}

#[test]
fn portals_as_json_and_dot() {
    let portals = json(donut("portals --example 1 --json"));
    assert_eq!(
        portals["portals"][2],
        json!({ "label": "BC", "side": "inner", "line": 7, "column": 10 })
    );
    assert_eq!(portals["walks"][0]["steps"], 4);
    let dot =
        donut("portals --example 1 --dot").assert().success().stdout_eq("graph donut {\n...\n}\n");
    assert_eq!(stdout(&dot).matches(" -- ").count(), 3 + 8);
}

#[test]
fn why_as_text_and_json() {
    donut("why none --example 2 -p 2")
        .assert()
        .success()
        .stdout_eq("\"No path\" is right for part 2.\n...");
    donut("why 396 --example 3").assert().stdout_eq("396 is right for part 2.\n...");
    donut("why -1 --example 2")
        .assert()
        .stdout_eq("-1, taken to mean no path, is right for part 2.\n...");
    donut("why crash --example 3")
        .assert()
        .stdout_eq("A crash, which gives no answer, is wrong[..]\n...");
    donut("why hang --example 3")
        .assert()
        .stdout_eq("...\nOne answer cannot show a cause[..]\n  day20-donut judge[..]\n...");
    for (options, shows) in
        [("", false), ("--json", false), ("--reveal", true), ("--json --reveal", true)]
    {
        let run = donut(&format!("why 364 --example 3 {options}")).assert();
        assert_eq!(stdout(&run).contains("396"), shows, "{options}");
    }
    assert_eq!(
        json(donut("why 364 --example 3 --json"))["part2"]["matches"],
        json!(["free-warps"])
    );
    donut("why 500 --example 1")
        .assert()
        .success()
        .stdout_eq("[..](too high).\n\nNo known mistake[..]\n...");
    let diagnosis = json(donut("why 24 --example 1 --json"));
    assert_eq!(
        (&diagnosis["correct"], &diagnosis["matches"]),
        (&json!(false), &json!(["off-by-one"]))
    );
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    donut("--help").assert().success().stdout_eq("...\nExamples:\n...");
    assert!(stdout(&donut("completions zsh").assert().success()).contains("portals"));
}
