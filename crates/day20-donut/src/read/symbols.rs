//! The characters of a maze.

pub(super) fn is_tile(symbol: char) -> bool {
    matches!(symbol, '#' | '.')
}

pub(super) fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic()
}

/// Whether `symbol` has no place in any maze.
pub(super) fn is_foreign(symbol: char) -> bool {
    !is_tile(symbol) && !is_letter(symbol) && !symbol.is_whitespace()
}
