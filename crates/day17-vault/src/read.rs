//! Passcode files: one passcode a line.

use aoc_common::input::{self, InputError, Line};
use aoc_common::text::is_unprintable;

use crate::Passcode;

/// The passcodes of a file, read as they are asked for. A line that is plainly no passcode gives
/// an error, and the lines after it are still read.
///
/// ```
/// let mut file = day17_vault::Passcodes::read(b" hijkl\r\n\r\nMy input is:\r\n")?;
/// assert_eq!(file.next().unwrap()?.as_str(), "hijkl");
/// assert_eq!(file.next().unwrap().unwrap_err().place().unwrap().line, 3);
/// # Ok::<(), aoc_common::input::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Passcodes {
    text: String,
    unread_from: usize,
    lines_read: usize,
}

impl Passcodes {
    /// Decodes a file.
    ///
    /// # Errors
    /// If it is wrong as a whole: empty, too large, binary, a web page or a maze.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        input::check_size(bytes)?;
        let text = input::decode(bytes);
        // Given only the file's own padding, this finds it empty.
        let content = if trim(&text).is_empty() { "" } else { &text };
        match input::recognise_wrong_file(content).or_else(|| recognise_maze(content)) {
            Some(error) => Err(error),
            None => Ok(Self { text: text.into_owned(), unread_from: 0, lines_read: 0 }),
        }
    }
}

impl Passcodes {
    /// The passcode of a file that must hold just one.
    ///
    /// # Errors
    /// If it holds several, or a line that is none.
    pub fn only(self) -> Result<Passcode, InputError> {
        let first_two: Vec<Passcode> = self.take(2).collect::<Result<_, _>>()?;
        let [only] = first_two.try_into().map_err(|_| {
            input::InputErrorKind::Several.error(
                "there are several passcodes here, and one is wanted",
                "keep only one in the file",
            )
        })?;
        Ok(only)
    }
}

impl Iterator for Passcodes {
    type Item = Result<Passcode, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (text, rest) = input::split_first_line(&self.text[self.unread_from..])?;
            self.unread_from = self.text.len() - rest.len();
            self.lines_read += 1;
            if !trim(text).is_empty() {
                return Some(read_line(Line { number: self.lines_read, text }));
            }
        }
    }
}

/// White space, with the invisible marks that copying from the web or joining files leaves.
fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

fn read_line(line: Line<'_>) -> Result<Passcode, InputError> {
    let indent = line.text.len() - line.text.trim_start_matches(is_padding).len();
    let text = trim(line.text);
    let passcode =
        Passcode::new(text).map_err(|error| error.at(line, indent + Passcode::MAX_BYTES))?;
    let Some((offset, what)) = objection(text) else { return Ok(passcode) };
    Err(InputError::new(
        format!("this line {what}, so it is not taken as a passcode"),
        "keep one passcode a line, in UTF-8",
    )
    .at(line, indent + offset))
}

/// Where and why `text` is plainly no passcode.
fn objection(text: &str) -> Option<(usize, &'static str)> {
    let is_markup = (text.contains('<') && text.contains('>'))
        || ["```", "~~~", "{\"", "[\"", "{\\rtf"].iter().any(|start| text.starts_with(start));
    let find = |is_odd: fn(char) -> bool, what| text.find(is_odd).map(|offset| (offset, what));
    (is_markup.then_some((0, "is markup")))
        .or_else(|| is_maze_row(text).then_some((0, "is a row of a maze")))
        .or_else(|| find(char::is_whitespace, "holds several words"))
        .or_else(|| find(|symbol| symbol == char::REPLACEMENT_CHARACTER, "is not valid UTF-8"))
        .or_else(|| find(is_unprintable, "holds a control character"))
}

fn is_maze_row(text: &str) -> bool {
    let is_tile = |symbol| matches!(symbol, '#' | '.');
    text.chars().all(|symbol| is_tile(symbol) || symbol.is_alphabetic() || symbol.is_whitespace())
        && text.contains('#')
        && text.matches(is_tile).count() >= 5
}

/// A maze's label lines would pass for passcodes, so a maze is refused as a whole.
fn recognise_maze(text: &str) -> Option<InputError> {
    let opening = input::lines(text).filter(|line| !line.text.is_empty()).take(16);
    let rows: Vec<_> = opening.filter(|line| is_maze_row(line.text)).collect();
    let error = input::InputErrorKind::WrongFile
        .error("this is a maze, not a file of passcodes", "solve it with day20-donut");
    (rows.len() >= 3).then(|| error.at(rows[0], rows[0].text.find('#').unwrap_or(0)))
}
