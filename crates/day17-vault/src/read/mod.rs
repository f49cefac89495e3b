//! Passcode files: a list with one a line, or one passcode [`embedded`] in other text.

mod embedded;
mod line;

use aoc_common::input::{self, InputError, InputErrorKind, Line};
use aoc_common::text::listed;

use crate::Passcode;

/// Whether a file is a list shows within this many lines.
const SAMPLE: usize = 1000;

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

impl Passcodes {
    /// Decodes a file.
    ///
    /// # Errors
    /// If it is wrong as a whole: empty, too large, binary, a maze, or text in which no one passcode
    /// can be told.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        input::check_size(bytes)?;
        let text = input::decode(bytes);
        // Given only the file's own padding, this finds it empty.
        let content = if line::trim(&text).is_empty() { "" } else { &text };
        let wrong_file = input::recognise_wrong_file(content).or_else(|| recognise_maze(content));
        let stripped = input::strip_markup(content);
        let sample: Vec<bool> =
            filled(content).take(SAMPLE).map(|line| line::is_bare(line.text)).collect();
        let bare = sample.iter().filter(|&&is_bare| is_bare).count();

        let is_text = wrong_file.is_none() && 2 * bare <= sample.len();
        let find = |text: &str| embedded::find(text).transpose();
        let found = match &stripped {
            // What the markup hides counts only if it shows no passcode.
            Some(shown) => find(shown).or_else(|| find(content)),
            None => is_text.then(|| find(content)).flatten(),
        };
        let is_no_list = 2 * bare < sample.len() && (sample.len() > 1 || line::is_code(content));
        let (text, notes) = match (found.transpose()?, wrong_file) {
            (Some((word, note)), _) => (word, vec![note]),
            (None, Some(error)) => return Err(error),
            (None, None) if is_no_list => {
                let cause = "this text has no passcode: no eight lower-case letters with a path of 300 steps";
                return Err(InputError::new(cause, "keep one passcode a line, in UTF-8"));
            }
            (None, None) => (content.into(), list_notes(content)),
        };
        Ok(Self { text, unread_from: 0, lines_read: 0, notes })
    }

    /// What reading took from the text, or has doubts about: a sentence each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The passcode of a file that must hold just one.
    ///
    /// # Errors
    /// If it holds several, or a line that is none.
    pub fn only(self) -> Result<Passcode, InputError> {
        let first_two: Vec<Passcode> = self.take(2).collect::<Result<_, _>>()?;
        let cause = "there are several passcodes here, and one is wanted";
        let several = |_| InputErrorKind::Several.error(cause, "keep only one in the file");
        first_two.try_into().map(|[only]: [Passcode; 1]| only).map_err(several)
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

/// The lines that are not blank, trimmed.
fn filled(text: &str) -> impl Iterator<Item = Line<'_>> {
    let trimmed = input::lines(text).map(|line| Line { text: line::trim(line.text), ..line });
    trimmed.filter(|line| !line.text.is_empty())
}

fn list_notes(text: &str) -> Vec<String> {
    let note = |is_odd: fn(&str) -> bool, what: &str| {
        let numbers = listed(filled(text).filter(|it| is_odd(it.text)).map(|it| it.number), 5);
        let noun = if numbers.contains(',') { "lines" } else { "line" };
        (!numbers.is_empty()).then(|| format!("{what} {noun} {numbers}"))
    };
    let marks = "took the passcode without the marks around it from";
    let answers = "solved as a passcode what looks like an answer to this puzzle, on";
    let notes =
        [note(|text| line::unquoted(text).is_some(), marks), note(line::is_answer, answers)];
    notes.into_iter().flatten().collect()
}

/// A maze's label lines would pass for passcodes, so a maze is refused as a whole.
fn recognise_maze(text: &str) -> Option<InputError> {
    let opening = input::lines(text).filter(|line| !line.text.is_empty()).take(16);
    let rows: Vec<_> =
        opening.filter(|line| line::is_maze_row(line.text) && line.text.contains('.')).collect();
    let error = InputErrorKind::WrongFile
        .error("this is a maze, not a file of passcodes", "solve it with day20-donut");
    (rows.len() >= 3).then(|| error.at(rows[0], rows[0].text.find('#').unwrap_or(0)))
}
