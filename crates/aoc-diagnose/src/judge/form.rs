//! How the user's own input is saved. A solver may rely on that, so every input is served alike.

use std::cmp::{Ordering, Reverse};

use itertools::Itertools;

use super::connect::Connection;
use super::lab::{Halt, Lab, RawRun};
use super::plan::Plan;
use crate::case::Case;
use crate::input::PuzzleInput;
use crate::report::LineBreak;
use crate::runner::Runner;

/// The default is the form of the site's download.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// With no input of the user's to judge, the site's form is tried with and without its last line break, and
/// so is the form of what the solver came with. The first that works best is taken.
pub(super) async fn choose<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan<I>,
    connection: &mut Connection<I>,
) -> Result<(), Halt> {
    let site = Form::default();
    let mut forms = vec![site, Form { omits_last_line_end: true, ..site }];
    if !forms.contains(&connection.form) {
        forms.push(connection.form);
    }
    let mut scores = vec![0; forms.len()];
    let large = plan.cases.iter().take(1).cloned();
    for case in Case::probes().take(2).chain(large) {
        if !case.size.is_tiny() && scores.iter().any(|&score| score > 0) {
            break;
        }
        for (&form, score) in forms.iter().zip(&mut scores) {
            connection.form = form;
            let run = connection.run(lab, &case).await?;
            *score += right_values(&run, &case);
            if run.output.was_stopped() && form == site && *score == 0 && !case.size.is_tiny() {
                connection.form = site;
                return Ok(());
            }
        }
    }
    let best = scores.iter().position_min_by_key(|&score| Reverse(score)).unwrap_or(0);
    connection.form = forms[best];
    connection.condition = match scores[0].cmp(&scores[1]) {
        Ordering::Less if connection.form.omits_last_line_end => Some(LineBreak::Harms),
        Ordering::Greater if !connection.form.omits_last_line_end => Some(LineBreak::IsNeeded),
        _ => None,
    };
    Ok(())
}

/// How many parts have their right answer anywhere in what the solver printed.
pub(super) fn right_values<I>(run: &RawRun, case: &Case<I>) -> usize {
    let is_printed =
        |right: &&Vec<_>| run.printout.values.iter().any(|value| right.contains(&value.answer));
    case.expected.values().filter(is_printed).count()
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
