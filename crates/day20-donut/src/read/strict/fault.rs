//! From what the checks found to a message that points into the input.

use aoc_common::grid::Point;
use aoc_common::input::{InputError, InputErrorKind};

use super::cells::OUT_OF_LINE;
use super::damage::Damage;
use super::pairs;
use crate::model::{MARGIN, Portal};
use crate::read::sheet::{SAVE_AGAIN, Sheet};
use crate::read::symbols::is_tile;

const COPY_TO_THE_END: &str = "copy all of the input, down to the last line of letters";

/// The first thing that is wrong with a maze's cells.
pub(super) enum Flaw {
    /// The ring loses its shape here.
    Shape(Point),
    Damage(Damage),
    /// The letter here belongs to no label.
    StrayLetter(Point),
    /// These portals do not pair up.
    Unpaired(Vec<Portal>),
}

/// Why a sheet is no maze.
pub(in crate::read) enum Fault {
    /// A character is not where it should be. Lost spacing may be the cause.
    OutOfPlace(InputError),
    /// No change of spacing would help.
    BrokenRule(InputError),
}

impl Flaw {
    pub(super) fn explain(self, sheet: &Sheet<'_>) -> Fault {
        match self {
            Self::Shape(point) => misshapen(sheet, point),
            Self::Damage(damage) => Fault::BrokenRule(damaged(sheet, damage)),
            Self::StrayLetter(point) => stray_letter(sheet, point),
            Self::Unpaired(portals) => Fault::BrokenRule(pairs::explain(sheet, &portals)),
        }
    }
}

fn damaged(sheet: &Sheet<'_>, damage: Damage) -> InputError {
    let (noun, point) = match damage {
        Damage::Line(point) => ("line", point),
        Damage::Column(point) => ("column", point),
        Damage::CutShort => {
            let last = sheet.lines[sheet.lines.len() - 1];
            let cause =
                "the maze is incomplete: its last row has open tiles, and no labels below it";
            return InputErrorKind::LostLine.error(cause, COPY_TO_THE_END).at(last, last.indent());
        }
    };
    let cause = format!("a {noun} is lost or doubled near here, which would change the answers");
    sheet.point_at(InputErrorKind::LostLine.error(cause, SAVE_AGAIN), point)
}

fn stray_letter(sheet: &Sheet<'_>, point: Point) -> Fault {
    let lines_above = sheet.ring.start;
    let lines_below = sheet.lines.len() - sheet.ring.end;
    let is_above = point.y < MARGIN;
    let is_below = point.y >= MARGIN + sheet.ring.len();
    if (is_above && lines_above == 1) || (is_below && lines_below == 1) {
        let cause = "the maze is incomplete: upright labels take two lines, and one is lost here";
        return Fault::BrokenRule(sheet.point_at(InputError::new(cause, SAVE_AGAIN), point));
    }
    let cause = "this is not one of two letters in line with an open tile";
    Fault::OutOfPlace(sheet.point_at(InputError::new(cause, SAVE_AGAIN), point))
}

fn misshapen(sheet: &Sheet<'_>, point: Point) -> Fault {
    let rows = sheet.ring();
    let last = rows[rows.len() - 1];
    let is_short = last.text.matches(is_tile).count() < sheet.ring_width;
    if is_short && sheet.ring.end == sheet.lines.len() && point.y == MARGIN + rows.len() - 1 {
        let cause = "the maze is incomplete: its last row does not close the ring";
        return Fault::BrokenRule(
            InputError::new(cause, COPY_TO_THE_END).at(last, last.text.len()),
        );
    }
    if sheet.has_its_spacing()
        && let Some(error) = letters_in_the_ring(sheet)
    {
        return Fault::BrokenRule(error);
    }
    Fault::OutOfPlace(sheet.point_at(InputError::new(OUT_OF_LINE, SAVE_AGAIN), point))
}

/// The first letter that stands where a tile must: between two tiles, or on the ring's outer edge.
fn letters_in_the_ring(sheet: &Sheet<'_>) -> Option<InputError> {
    let columns = MARGIN..MARGIN + sheet.ring_width;
    let rows = MARGIN..MARGIN + sheet.ring.len();
    let letter_at =
        |x: usize, y: usize| sheet.byte(Point::new(x, y)).filter(u8::is_ascii_alphabetic);
    let tile_at =
        |x: usize, y: usize| sheet.byte(Point::new(x, y)).is_some_and(|byte| is_tile(byte.into()));
    for (y, x) in itertools::iproduct!(rows, columns.clone()) {
        let Some(letter) = letter_at(x, y) else { continue };
        let closes = |x: usize| tile_at(x, y) || !columns.contains(&x);
        let error = if closes(x - 1) && closes(x + 1) {
            let cause = format!("`{}` stands where a tile should", char::from(letter));
            InputError::new(cause, "the ring holds only `#` and `.`: letters belong beside it")
        } else if tile_at(x - 1, y) && letter_at(x + 1, y).is_some() && tile_at(x + 2, y) {
            let help = "write each label outside the ring or in its hole, in line with an open tile on the edge";
            InputError::new("this label is written inside the walls", help)
        } else {
            continue;
        };
        return Some(sheet.point_at(error, Point::new(x, y)));
    }
    None
}
