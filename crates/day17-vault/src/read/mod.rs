//! Passcode files. A file is one of three things:
//!
//! - a list, with one passcode on each [`line`](mod@line);
//! - such a list with a heading or its answers, which are left out (see [`annotated`]);
//! - other text, with one passcode [`embedded`] in it.

mod annotated;
mod embedded;
mod line;

use aoc_common::input::{self, InputError, InputErrorKind, Line};
use aoc_common::text::listed;
use itertools::Itertools;

use crate::Passcode;

/// Whether a file is a list shows within this many lines.
const SAMPLE_LINES: usize = 1000;

/// The passcodes of a file, read as they are asked for. In a list, a line that is plainly no
/// passcode gives an error, and the lines after it are still read.
///
/// ```
/// use day17_vault::Passcodes;
///
/// let mut list = Passcodes::read(b" hijkl\r\n\r\nMy input is:\r\n")?;
/// assert_eq!(list.next().unwrap()?.as_str(), "hijkl");
/// assert_eq!(list.next().unwrap().unwrap_err().place().unwrap().line, 3);
///
/// let source = Passcodes::read(b"import hashlib\nCODE = 'ihgpwlah'\n")?;
/// assert_eq!(source.only()?.as_str(), "ihgpwlah");
/// # Ok::<(), day17_vault::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Passcodes {
    text: String,
    unread_from: usize,
    lines_read: usize,
    notes: Vec<String>,
}

/// What was taken out of a longer text.
struct Extract {
    /// One passcode a line.
    text: String,
    /// Says from where.
    note: String,
}

impl Passcodes {
    /// Decodes a file.
    ///
    /// # Errors
    /// If it is wrong as a whole: empty, too large, binary, a maze, or text in which no one passcode
    /// can be told.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        input::check_size(bytes)?;
        let text = input::decode(bytes);
        if let Some(Extract { text, note }) = extract(&text)? {
            return Ok(Self::new(text, vec![note]));
        }
        let notes = note_on_quotes(&text).into_iter().collect();
        Ok(Self::new(text.into_owned(), notes))
    }

    fn new(text: String, notes: Vec<String>) -> Self {
        Self { text, unread_from: 0, lines_read: 0, notes }
    }

    /// What reading took from the text: a sentence each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The passcode of a file that must hold just one.
    ///
    /// # Errors
    /// If it holds several, or a line that is none.
    pub fn only(self) -> Result<Passcode, InputError> {
        let first_two: Vec<Passcode> = self.take(2).try_collect()?;
        first_two.into_iter().exactly_one().map_err(|_| {
            let cause = "there are several passcodes here, and one is wanted";
            InputErrorKind::Several.error(cause, "keep only one in the file")
        })
    }
}

impl Iterator for Passcodes {
    type Item = Result<Passcode, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (text, rest) = input::split_first_line(&self.text[self.unread_from..])?;
            self.unread_from = self.text.len() - rest.len();
            self.lines_read += 1;
            if !line::trim(text).is_empty() {
                return Some(line::read(Line { number: self.lines_read, text }));
            }
        }
    }
}

impl Passcode {
    /// Each different word of `text` that is like the site's passcodes, the examples included.
    pub fn all_in(text: &str) -> Vec<Self> {
        embedded::typical_words(text).filter_map(|found| Self::like_the_sites(found.word)).collect()
    }
}

/// The passcodes of a text that holds more than them. `None` for a plain list.
fn extract(text: &str) -> Result<Option<Extract>, InputError> {
    // What the markup hides counts only if it shows no passcode.
    if let Some(shown) = input::strip_markup(text) {
        for text in [&shown, text] {
            if let Some(found) = embedded::find(text)? {
                return Ok(Some(found));
            }
        }
    }
    check_is_not_another_file(text)?;
    let sample = filled_lines(text).take(SAMPLE_LINES).collect_vec();
    if sample.len() < SAMPLE_LINES
        && let Some(found) = annotated::find(&sample)
    {
        return Ok(Some(found));
    }
    let bare = sample.iter().filter(|line| line::is_bare(line.text)).count();
    if 2 * bare > sample.len() {
        return Ok(None);
    }
    let found = embedded::find(text)?;
    // A single line that is no code gets the list's error, which says what is wrong with it.
    let is_no_list = 2 * bare < sample.len() && (sample.len() > 1 || line::is_code(text));
    if found.is_none() && is_no_list {
        let cause =
            "this text has no passcode: no eight lower-case letters with a path of 300 steps";
        return Err(InputError::new(cause, "keep one passcode a line, in UTF-8"));
    }
    Ok(found)
}

fn check_is_not_another_file(text: &str) -> Result<(), InputError> {
    let without_padding = if line::trim(text).is_empty() { "" } else { text };
    if let Some(error) = input::recognise_wrong_file(without_padding) {
        return Err(error);
    }
    // A maze's label lines would pass for passcodes, so a maze is refused as a whole.
    let opening = input::lines(text).filter(|line| !line.text.is_empty()).take(16);
    let rows = opening.filter(|line| line::is_maze_row(line.text) && line.text.contains('.'));
    if let [first, _, _, ..] = rows.collect_vec()[..] {
        let error = InputErrorKind::WrongFile
            .error("this is a maze, not a file of passcodes", "solve it with day20-donut");
        return Err(error.at(first, first.text.find('#').unwrap_or(0)));
    }
    Ok(())
}

/// The lines that are not blank, trimmed.
fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let trimmed = input::lines(text).map(|line| Line { text: line::trim(line.text), ..line });
    trimmed.filter(|line| !line.text.is_empty())
}

fn note_on_quotes(text: &str) -> Option<String> {
    let quoted = filled_lines(text).filter(|line| line::unquoted(line.text).is_some());
    let lines = line_numbers(quoted)?;
    Some(format!("took the passcode without the marks around it from {lines}"))
}

/// `line 1` or `lines 1, 2`, unless there are none.
fn line_numbers<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<String> {
    let numbers = listed(lines.map(|line| line.number), 5);
    let noun = if numbers.contains(',') { "lines" } else { "line" };
    if numbers.is_empty() { None } else { Some(format!("{noun} {numbers}")) }
}
