//! How the user's own input is saved. A solver may rely on that, so every input is served alike.

use itertools::Itertools;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Form {
    has_returns: bool,
    trims_lines: bool,
    trims_text: bool,
    omits_last_line_end: bool,
}

impl Form {
    pub(super) fn of(own: &str) -> Self {
        let ends_in_a_space = own.trim_end_matches(['\n', '\r']).ends_with(' ');
        Self {
            has_returns: own.contains("\r\n"),
            trims_lines: own.lines().all(|line| !line.ends_with(' ')),
            trims_text: !ends_in_a_space && !own.lines().map(str::len).all_equal(),
            omits_last_line_end: !own.ends_with(['\n', '\r']),
        }
    }

    /// A text that has plain line ends, in this form. Any other stays as it is.
    pub(super) fn apply(self, text: &str) -> String {
        if text.contains('\r') {
            return text.into();
        }
        let line_end = if self.has_returns { "\r\n" } else { "\n" };
        let kept = if self.trims_text { text.trim_end() } else { text };
        let mut served = kept
            .lines()
            .map(|line| if self.trims_lines { line.trim_end() } else { line })
            .join(line_end);
        if text.ends_with('\n') && !self.omits_last_line_end {
            served += line_end;
        }
        served
    }
}

#[cfg(test)]
mod tests {
    use super::Form;

    #[test]
    fn an_input_is_served_in_the_form_of_the_users_own() {
        for own in [" a \n b \n", " a\r\n b\r\n", " a \n b ", " a \n b"] {
            assert_eq!(Form::of(own).apply(" a \n b \n"), own);
        }
    }
}
