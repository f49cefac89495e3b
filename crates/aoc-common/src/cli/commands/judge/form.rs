//! How the user's own input is saved. A solver may rely on that, so every case is served alike.

use itertools::Itertools;

use crate::input::{decode, lines};

#[derive(Clone, Copy, Default)]
pub(super) struct Form {
    has_returns: bool,
    is_right_trimmed: bool,
    omits_last_line_end: bool,
}

impl Form {
    pub(super) fn of(own: &[u8]) -> Self {
        let text = decode(own);
        Self {
            has_returns: text.contains("\r\n"),
            is_right_trimmed: lines(&text).all(|line| !line.text.ends_with(' ')),
            omits_last_line_end: !text.ends_with(['\n', '\r']),
        }
    }

    /// A case that has plain line ends, in this form. Any other is served as it is.
    pub(super) fn apply(self, input: &[u8]) -> Vec<u8> {
        let Some(text) = str::from_utf8(input).ok().filter(|text| !text.contains('\r')) else {
            return input.into();
        };
        let text = text.strip_suffix('\n').filter(|_| self.omits_last_line_end).unwrap_or(text);
        let mut rows = text
            .split('\n')
            .map(|row| if self.is_right_trimmed { row.trim_end_matches(' ') } else { row });
        rows.join(if self.has_returns { "\r\n" } else { "\n" }).into()
    }
}
