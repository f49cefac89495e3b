//! Refusals name the cause and the place.

use day20_donut::{EXAMPLES, Maze};
use itertools::Itertools;

const MAZE: &str = EXAMPLES[0];

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, place: Option<(usize, usize)>, words: &[&str]) {
    let error = Maze::parse(input.as_ref()).unwrap_err();
    let message = format!("{error}; {}", error.help());
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
    assert_eq!(error.place().map(|place| (place.line, place.column)), place, "{message}");
}

#[test]
fn wrong_files() {
    assert_refused("", None, &["empty"]);
    assert_refused("\u{feff} \r\n", None, &["empty"]);
    assert_refused("Please log in first.\n", Some((1, 8)), &["log in"]);
    assert_refused("\n<!DOCTYPE html>\n<html></html>", Some((2, 1)), &["HTML"]);
    assert_refused(b"\0GITCRYPT\0\x8f\xc1", Some((1, 1)), &["encrypted"]);
    assert_refused("ihgpwlah\n", Some((1, 1)), &["no maze", "day17-vault"]);
}

#[test]
fn wrong_labels() {
    assert_refused(MAZE.replace('A', " "), Some((3, 3)), &["no start", "AA"]);
    assert_refused(MAZE.replace('Z', " "), Some((3, 3)), &["no end", "ZZ"]);
    assert_refused(
        MAZE.replace("BC.", "BX."),
        Some((8, 10)),
        &["BC has no partner", "likely partner is BX"],
    );
    assert_refused(MAZE.replace("FG.", "DE."), Some((16, 1)), &["DE stands 3 times", "FG"]);
    assert_refused(MAZE.replace("FG.", "AA."), Some((16, 1)), &["AA stands 2 times"]);
}

#[test]
fn the_likely_partner_is_the_most_alike() {
    let text = MAZE.replace("BC.", "CB.").replace("FG.", "FX.");
    assert_refused(text, Some((8, 10)), &["BC has no partner", "likely partner is CB"]);
}

#[test]
fn stray_characters_are_spelled_out() {
    assert_refused(MAZE.replacen(".........", "....?....", 1), Some((4, 14)), &["`?`"]);
    assert_refused(MAZE.replacen(".........", "....\x1b....", 1), Some((4, 14)), &[r"`\u{1b}`"]);
    assert_refused(MAZE.replacen('#', "█", 1), Some((3, 3)), &["`█`"]);
    assert_refused(MAZE.replacen('A', "1", 1), Some((1, 10)), &["`1`"]);
}

#[test]
fn a_stray_letter_is_named_where_it_stands() {
    let row = EXAMPLES[2].lines().nth(14).unwrap();
    for (column, _) in row.match_indices(['#', '.']) {
        let damaged = format!("{}x{}", &row[..column], &row[column + 1..]);
        let error = Maze::parse(EXAMPLES[2].replacen(row, &damaged, 1).as_bytes()).unwrap_err();
        assert_eq!(error.place().map(|place| (place.line, place.column)), Some((15, column + 1)));
        assert!(!error.to_string().contains("spacing"), "{error}");
    }
}

#[test]
fn too_little_or_too_much() {
    assert_refused(MAZE.lines().take(12).join("\n"), Some((12, 20)), &["incomplete"]);
    assert_refused(MAZE.repeat(2), Some((20, 1)), &["more than one maze"]);
}

#[test]
fn no_cut_gives_a_maze() {
    let whole = MAZE.trim_end();
    assert!((0..whole.len()).all(|end| Maze::parse(&whole.as_bytes()[..end]).is_err()));
}

#[test]
fn spacing_is_not_guessed() {
    let collapse =
        |text: String| text.lines().map(|line| line.split_whitespace().join(" ")).join("\n");
    let two_openings = collapse(MAZE.replacen("#######.#########", "#######.#####.###", 1));
    assert_refused(two_openings, Some((1, 1)), &["lost spacing", "more than one layout"]);
    let no_opening = collapse(MAZE.replacen("#######.#########", &"#".repeat(17), 1));
    assert_refused(no_opening, Some((3, 3)), &["no open tile is labelled AA"]);
    assert_refused(MAZE.replacen("##.##  ", "##.#  ", 1), Some((10, 19)), &["does not line up"]);
    assert_refused(
        MAZE.replacen(".........", ".... ....", 1),
        Some((4, 14)),
        &["does not line up"],
    );
}

#[test]
fn limits() {
    let wide_and_tall = "#".repeat(100_000) + &"\n#".repeat(1000);
    assert_refused(wide_and_tall, Some((1, 100_000)), &["64 million cells"]);
    assert_refused(vec![b'#'; (64 << 20) + 1], None, &["64 MiB"]);
}
