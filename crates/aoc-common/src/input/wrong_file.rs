//! Files that people end up with in place of their puzzle input.

use super::InputErrorKind::WrongFile;
use super::{InputError, lines};

/// A wrong file gives itself away within this many characters.
const SAMPLE: usize = 2048;

const DOWNLOAD_AGAIN: &str = "log in to adventofcode.com and save your puzzle input again";

/// Names the cause if `text` is no input to any puzzle: empty, binary, a web page or a request
/// to log in.
///
/// ```
/// use aoc_common::input::recognise_wrong_file;
///
/// assert!(recognise_wrong_file("<!DOCTYPE html>").unwrap().cause().contains("HTML"));
/// assert!(recognise_wrong_file("ihgpwlah").is_none());
/// ```
pub fn recognise_wrong_file(text: &str) -> Option<InputError> {
    if text.trim_start().is_empty() {
        return Some(WrongFile.error("the input is empty", DOWNLOAD_AGAIN));
    }
    let sample = text.char_indices().nth(SAMPLE).map_or(text, |(end, _)| &text[..end]);
    if is_binary(sample) {
        let cause = "this is not text: it is binary, encrypted or in an unknown encoding";
        let error = WrongFile.error(cause, "decrypt or unpack it, or save it as plain UTF-8 text");
        return Some(at_first(error, sample, |line| line.find(is_garbled)));
    }
    let opening = sample.trim().to_ascii_lowercase();
    let has_page_tag =
        ["<!doctype", "<html", "<head", "<body"].iter().any(|tag| opening.contains(tag));
    if opening.starts_with('<') && has_page_tag {
        let error = WrongFile.error("this is an HTML page, not a puzzle input", DOWNLOAD_AGAIN);
        return Some(at_first(error, sample, |line| line.find('<')));
    }
    if lines(&opening).next()?.text.contains("log in") && lines(&opening).count() <= 2 {
        let error = WrongFile.error("this is a request to log in, not an input", DOWNLOAD_AGAIN);
        return Some(at_first(error, sample, |line| line.to_ascii_lowercase().find("log in")));
    }
    None
}

/// Points `error` at the first place in `text` that `find` gives for a line.
fn at_first(error: InputError, text: &str, find: fn(&str) -> Option<usize>) -> InputError {
    for line in lines(text) {
        if let Some(offset) = find(line.text) {
            return error.at(line, offset);
        }
    }
    error
}

fn is_garbled(symbol: char) -> bool {
    symbol == char::REPLACEMENT_CHARACTER || (symbol.is_control() && !symbol.is_whitespace())
}

/// One bad character is a fault of its line; a fifth of them is a fault of the file.
fn is_binary(sample: &str) -> bool {
    let garbled = sample.matches(is_garbled).count();
    sample.starts_with('\0') || (garbled >= 4 && garbled * 5 >= sample.chars().count())
}
