//! A maze that has lost or doubled a line is refused, and no clean one is.

use day20_donut::generate::{Kind, Recipe};
use day20_donut::{EXAMPLES, InputError, InputErrorKind, Maze, ReadOptions};
use itertools::{Itertools, iproduct};

use crate::{DEEP, answers, maze};

const SAMPLE: &str = include_str!("../../inputs/sample.txt");

/// `items` with number `index` there `copies` times.
fn repeated<T: Clone>(items: &[T], index: usize, copies: usize) -> Vec<T> {
    [&items[..index], &vec![items[index].clone(); copies], &items[index + 1..]].concat()
}

fn with_line(text: &str, index: usize, copies: usize) -> String {
    repeated(&text.lines().collect_vec(), index, copies).join("\n")
}

fn with_column(text: &str, index: usize, copies: usize) -> String {
    text.lines()
        .map(|row| String::from_utf8(repeated(row.as_bytes(), index, copies)).unwrap())
        .join("\n")
}

fn refusal(text: &str) -> InputError {
    Maze::parse(text.as_bytes()).map(|maze| maze.to_string()).unwrap_err()
}

#[test]
fn every_lost_or_doubled_row_is_named_even_one_with_a_label() {
    let rows = SAMPLE.lines().count();
    for (index, copies) in iproduct!(2..rows - 2, [0, 2]) {
        let error = refusal(&with_line(SAMPLE, index, copies));
        assert_eq!(error.kind(), InputErrorKind::LostLine, "{index} {copies}: {error}");
        assert!(error.cause().starts_with("a line is lost or doubled"), "{index}: {error}");
        assert!(error.place().unwrap().line.abs_diff(index + 1) <= 1, "{index}: {error}");
    }
}

#[test]
fn every_lost_or_doubled_column_is_refused() {
    let columns = SAMPLE.lines().next().unwrap().len();
    for (index, copies) in iproduct!(2..columns - 2, [0, 2]) {
        let error = refusal(&with_column(SAMPLE, index, copies));
        assert!(error.cause().starts_with("a column is lost or doubled"), "{index}: {error}");
        assert!(error.place().unwrap().column.abs_diff(index + 1) <= 1, "{index}: {error}");
    }
}

#[test]
fn a_lost_or_doubled_line_of_labels_is_named_or_changes_nothing() {
    let rows = SAMPLE.lines().count();
    for (index, copies) in iproduct!([0, 1, rows - 2, rows - 1], [0, 2]) {
        match Maze::parse(with_line(SAMPLE, index, copies).as_bytes()) {
            Ok(read) => assert_eq!(read.to_string(), SAMPLE),
            Err(error) => assert!(
                error.cause().contains(if copies == 0 { "lost" } else { "doubled" }),
                "{error}"
            ),
        }
    }
}

#[test]
fn two_lost_rows_and_a_row_lost_from_an_example_are_refused() {
    for text in [with_line(&with_line(SAMPLE, 100, 0), 10, 0), with_line(EXAMPLES[2], 5, 0)] {
        assert_eq!(refusal(&text).kind(), InputErrorKind::LostLine);
    }
}

#[test]
fn a_cut_that_still_leaves_a_maze_is_refused() {
    let whole = Recipe::new(Kind::Standard, Some((41, 41)), Some(1)).unwrap().generate(1).unwrap();
    // Upside down, it has no labels at the bottom.
    let upside_down = whole.to_string().lines().rev().map(String::from).collect_vec();
    assert!(Maze::parse(upside_down.join("\n").as_bytes()).is_ok());
    assert!(refusal(&upside_down[..37].join("\n")).cause().contains("incomplete"));
}

#[test]
fn as_is_takes_the_maze_as_it_stands() {
    let text = with_line(SAMPLE, 10, 2);
    let read = Maze::parse_with(text.as_bytes(), ReadOptions { as_is: true, pick: None }).unwrap();
    assert_eq!(read.to_string().trim_end_matches('\n'), text);
    assert_ne!(answers(&read), answers(&maze(SAMPLE)));
}

#[test]
fn no_generated_maze_is_refused() {
    let sizes = [(121, 122), (122, 121), (108, 134), (30, 30), (31, 64), (301, 22), (22, 301)];
    for (&kind, size, seed) in iproduct!(Kind::ALL, sizes, 1..=4) {
        let text = Recipe::new(kind, Some(size), None).unwrap().generate(seed).unwrap().to_string();
        assert_eq!(maze(&text).to_string(), text);
    }
    assert!(maze(DEEP).notes().is_empty());
}
