//! What stands around every row of a maze, such as `// ` or a line number.

use super::piece::Piece;
use crate::read::symbols::{is_foreign, is_letter, is_tile};

const MIN_TOP_TILES: usize = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Wrapping<'a> {
    /// How many characters stand before each row.
    before: usize,
    /// What stands after each row.
    after: &'a str,
}

impl<'a> Wrapping<'a> {
    /// Whether `piece` has enough tiles to begin a ring.
    pub(super) fn could_be_top(piece: Piece<'_>) -> bool {
        piece.count(is_tile) >= MIN_TOP_TILES
    }

    /// The wrapping of a maze whose ring begins with the rows `top` and `second`, if they could be
    /// that. The top row is one run of tiles, so whatever both rows have around that is wrapping.
    pub(super) fn of(top: Piece<'a>, second: Piece<'a>) -> Option<Self> {
        let tiles = longest_word(top.text)?;
        let (before, rest) = top.text.split_at(top.text.find(tiles)?);
        let mark = before.trim_end();
        let after = rest[tiles.len()..].trim();

        let is_marked = has_the_same_form(mark, second.text);
        let wrapping = Self {
            before: if is_marked { mark.chars().count() } else { 0 },
            after: if second.text.trim_end().ends_with(after) { after } else { "" },
        };
        let top = wrapping.remove(top);
        let second = wrapping.remove(second);
        let is_one_run = Self::could_be_top(top) && top.text.split_whitespace().count() <= 2;
        // A heading's `###` is much narrower than a row below it.
        let is_as_wide = 2 * top.count(is_tile) >= second.count(is_tile);
        (is_one_run && is_as_wide && top.is_ring_row() && second.is_ring_row()).then_some(wrapping)
    }

    pub(super) fn remove(self, piece: Piece<'a>) -> Piece<'a> {
        piece.skip(self.before).without(self.after)
    }

    /// As [`remove`](Self::remove), for a line of labels beside the ring's `edge` row. As the first
    /// or last line, it may have a bracket or the like at its ends. What stands right over an open
    /// tile is a damaged label, and stays.
    pub(super) fn remove_from_labels(self, piece: Piece<'a>, edge: &Piece<'_>) -> Piece<'a> {
        let piece = self.remove(piece);
        let is_over_an_opening =
            |column: usize| edge.text.chars().nth(column).is_some_and(|tile| tile == '.');
        let opening = piece.text.len() - piece.text.trim_start_matches(is_foreign).len();
        let piece = piece.slice(opening..piece.text.len());

        let kept = piece.text.trim_end().trim_end_matches(is_foreign);
        let closing = piece.text.trim_end()[kept.len()..].chars().count();
        let is_damaged_label = closing == 1 && is_over_an_opening(kept.chars().count());
        if closing == 0 || is_damaged_label { piece } else { piece.slice(0..kept.len()) }
    }
}

/// The word of `text` that has the most tiles, from its first tile or label to its last.
fn longest_word(text: &str) -> Option<&str> {
    let word = text.split_whitespace().max_by_key(|word| word.matches(is_tile).count())?;
    let word = word.trim_matches(|symbol| !is_tile(symbol) && !is_letter(symbol));
    word.contains(is_tile).then_some(word)
}

/// Whether `text` starts with `mark`, or with the same but for the digits of a line number.
fn has_the_same_form(mark: &str, text: &str) -> bool {
    let is_numbering = |symbol: char| symbol.is_ascii_digit() || symbol == ' ';
    let mut symbols = text.chars();
    mark.chars().all(|expected| {
        symbols.next().is_some_and(|found| {
            found == expected || (is_numbering(found) && is_numbering(expected))
        })
    })
}
