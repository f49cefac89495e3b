//! How a solver gets its input, and in what form.

use std::ops::Range;
use std::path::PathBuf;

use itertools::Itertools;

/// Where a solver looks for its input. All but the first need a copy of the current folder.
#[derive(Clone, Debug)]
pub enum Delivery {
    /// On standard input, or in the file whose path takes the place of the argument `{}`.
    Direct,
    /// In the file at this relative path.
    File(PathBuf),
    /// Wherever this text stands, in its files or its arguments.
    Replace(String),
    /// In this source file, where its lines stand at these two or more ranges of bytes.
    Embedded(PathBuf, Vec<Range<usize>>),
}

impl Delivery {
    /// What becomes of a file that held `text`, or of an argument.
    pub(crate) fn rewrite(&self, text: &str, input: &[u8]) -> String {
        let input = String::from_utf8_lossy(input);
        match self {
            Self::Replace(old) => text.replace(old, input.trim()),
            Self::Embedded(_, rows) => {
                // What stands between two lines is the quoting of them all.
                let between = &text[rows[rows.len() / 2 - 1].end..rows[rows.len() / 2].start];
                let before = &text[..rows[0].start];
                let after = &text[rows[rows.len() - 1].end..];
                format!("{before}{}{after}", input.lines().join(between))
            }
            Self::Direct | Self::File(_) => text.into(),
        }
    }
}

/// How the user's own input is saved. A solver may rely on that, so every input is served alike.
#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    has_returns: bool,
    trims_lines: bool,
    trims_text: bool,
    omits_last_line_end: bool,
}

impl Form {
    /// The form of `own`.
    pub fn of(own: &str) -> Self {
        Self {
            has_returns: own.contains("\r\n"),
            trims_lines: own.lines().all(|line| !line.ends_with(' ')),
            trims_text: !own.trim_end_matches(['\n', '\r']).ends_with(' ')
                && !own.lines().map(str::len).all_equal(),
            omits_last_line_end: !own.ends_with(['\n', '\r']),
        }
    }

    /// A text that has plain line ends, in this form. Any other stays as it is.
    pub fn apply(self, input: &[u8]) -> Vec<u8> {
        let Some(text) = str::from_utf8(input).ok().filter(|text| !text.contains('\r')) else {
            return input.into();
        };
        let lines = if self.trims_text { text.trim_end() } else { text }.lines();
        let lines = lines.map(|line| if self.trims_lines { line.trim_end() } else { line });
        let last = (text.ends_with('\n') && !self.omits_last_line_end).then_some("");
        lines.chain(last).join(if self.has_returns { "\r\n" } else { "\n" }).into()
    }
}
