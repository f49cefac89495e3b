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
    let opening = sample.trim_start().to_ascii_lowercase();
    let is_page = ["<!doctype", "<html", "<head", "<body"].iter().any(|tag| opening.contains(tag));
    let locate = |cause: &str, help: &str, find: fn(&str) -> Option<usize>| {
        let (line, offset) = lines(sample).find_map(|line| Some((line, find(line.text)?)))?;
        Some(WrongFile.error(cause, help).at(line, offset))
    };
    if is_binary(sample) {
        let cause = "this is not text: it is binary, encrypted or in an unknown encoding";
        let help = "decrypt or unpack it, or save it as plain UTF-8 text";
        locate(cause, help, |line| line.find(is_garbled))
    } else if is_page && opening.starts_with('<') {
        locate("this is an HTML page, not a puzzle input", DOWNLOAD_AGAIN, |line| line.find('<'))
    } else if lines(&opening).next()?.text.contains("log in")
        && lines(opening.trim_end()).count() <= 2
    {
        let cause = "this is a request to log in, not an input";
        locate(cause, DOWNLOAD_AGAIN, |line| line.to_ascii_lowercase().find("log in"))
    } else {
        None
    }
}

fn is_garbled(symbol: char) -> bool {
    symbol == char::REPLACEMENT_CHARACTER || (symbol.is_control() && !symbol.is_whitespace())
}

/// One bad character is a fault of its line; a fifth of them is a fault of the file.
fn is_binary(sample: &str) -> bool {
    let garbled = sample.matches(is_garbled).count();
    sample.starts_with('\0') || (garbled >= 4 && garbled * 5 >= sample.chars().count())
}
