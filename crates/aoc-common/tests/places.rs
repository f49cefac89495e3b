//! Where an error points.

use aoc_common::input::{InputError, Line, Place};

fn place(text: &str, offset: usize) -> Place {
    InputError::new("", "").at(Line { number: 1, text }, offset).place().unwrap().clone()
}

#[test]
fn a_long_line_is_cut_to_a_window() {
    let place = place(&format!("{0}?{0}", "é".repeat(5000)), 10_000);
    assert_eq!(place.column, 5001);
    assert_eq!(&place.excerpt[place.caret], "?");
    assert!(place.excerpt.chars().count() < 90);
}

#[test]
fn the_caret_covers_a_spelled_out_control_character() {
    let place = place("\ta\x1bb", 2);
    assert_eq!(place.excerpt, r"\ta\u{1b}b");
    assert_eq!(&place.excerpt[place.caret], r"\u{1b}");
}

#[test]
fn any_offset_is_accepted() {
    assert_eq!([1, 2, 99].map(|offset| place("é#", offset).column), [1, 2, 3]);
}
