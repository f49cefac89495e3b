//! Mazes inside other text, and damage that still leaves a maze.

use day20_donut::generate::{Kind, Recipe};
use day20_donut::{EXAMPLES, InputErrorKind, Maze, Part, Position, subject};
use itertools::Itertools;

use crate::maze;

const MAZE: &str = EXAMPLES[2];

fn each_row(before: &str, after: &str) -> String {
    MAZE.lines().map(|row| format!("{before}{row}{after}")).join("")
}

fn in_every_language() -> [String; 12] {
    [
        format!("MAZE = \"\"\"{MAZE}\"\"\"\n# TODO...\nprint(MAZE)"),
        format!("auto maze = R\"({MAZE})\";"),
        format!("String[] rows = {{\n{}}};", each_row("    \"", "\",\n")),
        format!("rows = [{}]", each_row("'", "', ")),
        format!("let maze = \"{}\";", each_row("", "\\r\\n")),
        each_row("rows.add(\"", "\");\n"),
        format!("import sys\n{}\nmain()", each_row("# ", "\n")),
        each_row("  /// ", "\n"),
        format!("Mine is:\n{}Thanks!", each_row("> ", "\n")),
        format!(
            "# Day 20\n\n#####\nWalls...\n```\n{MAZE}```\n\nOr like so:\n\n    ###\n    #.#\n    ###\n"
        ),
        format!(
            "<p>Mine:<br>{}</p>",
            each_row("", "<br>").replace(' ', "&nbsp;").replace("ZZ", "<em>ZZ</em>")
        ),
        format!("{{\"source\": {MAZE:?},\n\"text\": [{}\"\"]}}", each_row("\n\"", "\\n\",")),
    ]
}

#[test]
fn a_stray_character_is_named_in_any_language() {
    // The last two spell their spaces out, or hold the maze twice.
    for text in &in_every_language()[..10] {
        for (row, damaged) in [("#...#.....", "#.?.#....."), ("Z P Q", "Z ? Q"), ("XF..", "X?..")] {
            let Some(start) = text.find(row) else { continue };
            let text = text.replacen(row, damaged, 1);
            let before = &text[..start + damaged.find('?').unwrap()];
            let place = (before.split('\n').count(), before.rsplit('\n').next().unwrap().len() + 1);
            let error = Maze::parse(text.as_bytes()).unwrap_err();
            assert_eq!(error.cause(), "`?` does not belong in a maze", "{text}");
            assert_eq!(error.place().map(|at| (at.line, at.column)), Some(place));
        }
    }
}

#[test]
fn checkpoints_count_within_the_maze() {
    let checkpoints = |text: &str| subject(maze(text)).checkpoints(Part::One);
    assert!(in_every_language().iter().all(|text| checkpoints(text) == checkpoints(MAZE)));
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
fn positions_are_those_of_the_file() {
    let text = format!("rows = [\n{}]", each_row("  \"", "\",\n"));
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
    for (index, example) in EXAMPLES.into_iter().enumerate() {
        assert_eq!(Maze::parse_nth(text.as_bytes(), index).unwrap().to_string(), example);
    }
    assert!(
        Maze::parse_nth(text.as_bytes(), 3).is_err()
            && Maze::parse_nth(MAZE.as_bytes(), 1).is_err()
    );
}

#[test]
fn labels_inside_the_walls_are_named() {
    let error =
        Maze::parse(b"#########\n#AA...#.#\n#.###.#.#\n#.....ZZ#\n#########\n").unwrap_err();
    assert!(error.cause().contains("inside the walls"), "{error}");
}

#[test]
fn a_lost_or_doubled_line_or_column_is_warned_of() {
    let generate =
        |size| Recipe::new(Kind::Standard, Some(size), None).unwrap().generate(1).unwrap();
    for size in [(121, 121), (120, 121), (122, 120)] {
        assert_eq!(generate(size).notes(), [""; 0]);
    }
    let rows = generate((121, 121)).to_string().lines().map(String::from).collect_vec();
    for (index, near) in [(2, 3), (118, 118)] {
        let lines = [&rows[..index], &rows[index + 1..]].concat().join("\n");
        let columns = rows.iter().map(|row| [&row[..index], &row[index + 1..]].concat()).join("\n");
        for (noun, text) in [("line", lines), ("column", columns)] {
            let notes = maze(&text).notes().join("\n");
            assert!(notes.contains(&format!("near {noun} {near},")), "{noun} {index}: {notes}");
        }
    }
    for (index, copies) in itertools::iproduct!([10, 11, 100], [0, 2]) {
        let lines =
            [&rows[..index], &vec![rows[index].clone(); copies], &rows[index + 1..]].concat();
        let column = |row: &String| {
            format!("{}{}{}", &row[..index], row[index..=index].repeat(copies), &row[index + 1..])
        };
        let near = index + 1 + copies / 2;
        for (noun, text) in
            [("line", lines.join("\n")), ("column", rows.iter().map(column).join("\n"))]
        {
            assert!(
                maze(&text).notes()[0].contains(&format!("near {noun} {near},")),
                "{noun} {index}"
            );
        }
    }
}
