//! Mazes inside other text.

use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Answer, EXAMPLES, InputErrorKind, Maze, Part, Position, ReadOptions, why};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{maze, seeded};

const MAZE: &str = EXAMPLES[2];

fn each_row(maze: &str, before: &str, after: &str) -> String {
    maze.lines().map(|row| format!("{before}{row}{after}")).join("")
}

/// The ways to put a maze into source code or notes, of which one text may hold several.
const WRAPPINGS: [fn(&str) -> String; 18] = [
    |maze| format!("MAZE = \"\"\"{maze}\"\"\"\n# TODO...\nprint(MAZE)\n"),
    |maze| format!("auto maze = R\"({maze})\";\n"),
    |maze| format!("String[] rows = {{\n{}}};\n", each_row(maze, "    \"", "\",\n")),
    |maze| format!("rows = [{}]\n", each_row(maze, "'", "', ")),
    |maze| format!("let maze = \"{}\";\n", each_row(maze, "", "\\r\\n")),
    |maze| each_row(maze, "rows.add(\"", "\");\n"),
    |maze| format!("import sys\n{}\nmain()\n", each_row(maze, "# ", "\n")),
    |maze| each_row(maze, "  /// ", "\n"),
    |maze| each_row(maze, "// ", "\n"),
    |maze| format!("Mine is:\n{}Thanks!\n", each_row(maze, "> ", "\n")),
    |maze| {
        format!(
            "# Day 20\n\n#####\nWalls...\n```\n{maze}```\n\nOr like so:\n\n    ###\n    #.#\n    ###\n"
        )
    },
    |maze| each_row(maze, "  b\"", "\",\n"),
    |maze| each_row(maze, "| ", " |\n"),
    |maze| maze.lines().zip(1..).map(|(row, number)| format!("{number:3}: {row}\n")).collect(),
    |maze| each_row(maze, "", "\n|\n||\n|\n"),
    |maze| maze.lines().zip(1..).map(|(row, number)| format!("{number}\n{row}\n")).collect(),
    |maze| each_row(maze, "// ", "\n// Copy this line\n"),
    |maze| maze.to_owned(),
];

/// The ways that make up a whole file.
const DOCUMENTS: [fn(&str) -> String; 12] = [
    |maze| {
        let rows = each_row(maze, "", "<br>").replace(' ', "&nbsp;").replace("ZZ", "<em>ZZ</em>");
        format!("<p>Mine:<br>{rows}</p>")
    },
    |maze| {
        format!("{{\"source\": {maze:?},\n\"text\": [{}\"\"]}}", each_row(maze, "\n\"", "\\n\","))
    },
    |maze| format!("<!DOCTYPE html>\n<script>\nconst input = `\n{maze}`;\n</script>"),
    |maze| format!("<html><!--\n{maze}--><body></body></html>"),
    |maze| {
        format!("<pre>{maze}</pre><script>let rows = {:?};</script>", maze.lines().collect_vec())
    },
    |maze| format!("<?php\n$maze = <<<END\n{maze}END;\necho $it->steps;"),
    |maze| format!("[code]{maze}[/code]"),
    |maze| maze.lines().zip(1..).map(|(row, number)| format!("{number}:{row}\n")).collect(),
    |maze| maze.lines().zip(1..).map(|(row, number)| format!("{row} | {number}\n")).collect(),
    |maze| each_row(maze, "echo \"", "\" >> f\n"),
    |maze| maze.lines().join(";"),
    // A notebook may cut its text anywhere.
    |maze| {
        let pieces =
            maze.as_bytes().chunks(17).map(|part| format!("{:?}", str::from_utf8(part).unwrap()));
        format!("{{\"cells\": [{{\"source\": [\n{}\n]}}]}}", pieces.format(",\n"))
    },
];

fn in_every_language() -> impl Iterator<Item = String> {
    WRAPPINGS[..WRAPPINGS.len() - 1].iter().chain(&DOCUMENTS).map(|wrap| wrap(MAZE))
}

fn pick(text: &str, index: usize) -> Result<String, String> {
    let options = ReadOptions { pick: Some(index), ..ReadOptions::default() };
    Maze::parse_with(text.as_bytes(), options)
        .map(|maze| maze.to_string())
        .map_err(|error| error.to_string())
}

#[test]
fn a_maze_is_found_in_any_language() {
    for text in in_every_language() {
        let found = maze(&text);
        assert_eq!(found.to_string(), MAZE, "{text}");
        assert!(found.notes()[0].starts_with("took the maze from line"), "{text}");
    }
}

#[test]
fn a_stray_character_is_named_in_any_language() {
    let damages = [("#...#.....", "#.?.#....."), ("Z P Q", "Z ? Q"), ("XF..", "X?..")];
    for (wrap, (row, damaged)) in itertools::iproduct!(WRAPPINGS, damages) {
        let text = wrap(&MAZE.replacen(row, damaged, 1));
        let before = &text[..text.find('?').unwrap()];
        let place = (before.split('\n').count(), before.rsplit('\n').next().unwrap().len() + 1);
        let error = Maze::parse(text.as_bytes()).unwrap_err();
        assert_eq!(error.cause(), "`?` does not belong in a maze", "{text}");
        assert_eq!(error.place().map(|at| (at.line, at.column)), Some(place));
    }
}

#[test]
fn checkpoints_count_within_the_maze() {
    let checkpoints =
        |text: &str| why(&maze(text), Part::One, Answer::NoPath).unwrap().hints.checkpoints;
    assert!(in_every_language().all(|text| checkpoints(&text) == checkpoints(MAZE)));
}

#[test]
fn positions_are_those_of_the_file() {
    let text = format!("rows = [\n{}]", each_row(MAZE, "  \"", "\",\n"));
    let found = maze(&text);
    assert_eq!(found.position(found.portals()[0].tile), Position { line: 36, column: 19 });
    let error = Maze::parse(text.replacen("XF.", "XX.", 1).as_bytes()).unwrap_err();
    assert_eq!(error.place().map(|place| (place.line, place.column)), Some((23, 4)));
}

#[test]
fn one_of_several_mazes_can_be_picked() {
    let text = EXAMPLES.join("and then\n");
    let error = Maze::parse(text.as_bytes()).unwrap_err();
    assert_eq!(error.kind(), InputErrorKind::Several);
    assert!(error.cause().contains("maze 2 on line 21 (35x37)"), "{error}");
    assert_eq!([0, 1, 2].map(|index| pick(&text, index).unwrap()), EXAMPLES);
    assert!(pick(&text, 3).is_err() && pick(MAZE, 1).is_err());
}

#[test]
fn a_code_hosts_view_of_several_mazes_is_read() {
    let collapsed =
        |maze: &str| maze.lines().map(|row| row.split_whitespace().join(" ")).join("\n");
    let text = each_row(&EXAMPLES.map(collapsed).join("\nFor example:\n"), "", "\n|\n||\n|\n");
    assert_eq!([0, 1, 2].map(|index| pick(&text, index).unwrap()), EXAMPLES);
}

#[test]
fn a_maze_in_a_script_is_not_hidden_by_one_that_is_shown() {
    let text = format!("<pre>{}</pre><script>`\n{MAZE}`</script>", EXAMPLES[0]);
    assert_eq!(Maze::parse(text.as_bytes()).unwrap_err().kind(), InputErrorKind::Several);
    assert_eq!(pick(&text, 1).unwrap(), MAZE);
}

#[test]
fn labels_inside_the_walls_are_named() {
    let error =
        Maze::parse(b"#########\n#AA...#.#\n#.###.#.#\n#.....ZZ#\n#########\n").unwrap_err();
    assert!(error.cause().contains("inside the walls"), "{error}");
}

fn generated() -> impl Strategy<Value = String> {
    let side = || prop_oneof![4 => 15..24_usize, 1 => 24..60_usize];
    (side(), side(), any::<u64>(), any::<bool>()).prop_map(|(width, height, seed, has_loops)| {
        let kind = if has_loops && width.min(height) >= 19 { Kind::Loops } else { Kind::Standard };
        Recipe::new(kind, Some((width, height)), None).unwrap().generate(seed).unwrap().to_string()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_generated_maze_reads_as_itself_in_any_wrapping(clean in generated()) {
        for wrap in WRAPPINGS.iter().chain(&DOCUMENTS) {
            let text = wrap(&clean);
            let read = Maze::parse(text.as_bytes()).map(|maze| maze.to_string());
            prop_assert_eq!(read, Ok(clean.clone()), "{}", text);
        }
    }

    #[test]
    fn and_among_others(mazes in prop::collection::vec((generated(), 0..WRAPPINGS.len(), 1..=2_usize), 2..4)) {
        let mazes = mazes.iter().flat_map(|(clean, wrapping, copies)| vec![(clean, WRAPPINGS[*wrapping]); *copies]);
        let (clean, wrapped): (Vec<_>, String) = mazes.map(|(clean, wrap)| (clean, wrap(clean))).unzip();
        prop_assert_eq!(Maze::count_in(&wrapped), clean.len(), "{}", wrapped);
        for (index, clean) in clean.into_iter().enumerate() {
            prop_assert_eq!(pick(&wrapped, index), Ok(clean.clone()), "{}", wrapped);
        }
    }
}
