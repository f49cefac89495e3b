//! A maze's characters in one buffer, so that they can be sorted 64 at a time.

use std::borrow::Cow;

use aoc_common::input::InputError;

use crate::model::MARGIN;
use crate::read::sheet::{MAX_CELLS, SAVE_AGAIN, Sheet};

pub(super) const OUT_OF_LINE: &str = "this line does not line up with the ring";

/// The ring with its margin, row after row. Each row is followed by one byte for its line end.
pub(super) struct Cells<'a> {
    pub(super) bytes: Cow<'a, [u8]>,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl<'a> Cells<'a> {
    /// The `file` itself, if its lines all have one length and end in LF, as the site's do.
    pub(super) fn in_place(file: &'a [u8]) -> Option<Self> {
        let width = memchr::memchr(b'\n', file)?;
        let height = file.len() / (width + 1);
        let has_room_for_a_ring = width.min(height) > 2 * MARGIN + 1;
        let is_rectangle = file.chunks(width + 1).all(|line| line.get(width) == Some(&b'\n'));
        let cells = Self { bytes: file.into(), width, height };
        (has_room_for_a_ring && is_rectangle && file.len() <= MAX_CELLS).then_some(cells)
    }

    /// A copy of the `sheet`, with its margin made whole.
    pub(super) fn lay_out(sheet: &Sheet<'_>) -> Result<Self, InputError> {
        let width = sheet.ring_width + 2 * MARGIN;
        let height = sheet.ring.len() + 2 * MARGIN;
        let mut bytes = vec![b' '; (width + 1) * height];
        // A maze may be indented by more than its margin, or by less.
        let extra_indent = sheet.indent.saturating_sub(MARGIN);
        let missing_indent = MARGIN.saturating_sub(sheet.indent);
        for (&line, y) in sheet.lines.iter().zip(sheet.first_row()..) {
            let (indent, text) = line.text.as_bytes().split_at(extra_indent.min(line.text.len()));
            if let Some(offset) = indent.iter().position(|&byte| byte != b' ') {
                return Err(InputError::new(OUT_OF_LINE, SAVE_AGAIN).at(line, offset));
            }
            if missing_indent + text.len() > width {
                return Err(InputError::new(OUT_OF_LINE, SAVE_AGAIN).at(line, line.text.len() - 1));
            }
            bytes[y * (width + 1) + missing_indent..][..text.len()].copy_from_slice(text);
        }
        Ok(Self { bytes: bytes.into(), width, height })
    }
}
