//! Which values are the answers: a part's label wins, and otherwise the last lines do.
//!
//! The right answers only tell which part a last line is meant for, or that it is meant for none.
//! They never bring an earlier line of a log to the fore.

use itertools::Itertools;

use crate::{Output, Value};

/// One run's output, with the right answer to each part.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    /// What it printed.
    pub output: &'a Output,
    /// The right answers, where they are known.
    pub expected: &'a [Option<String>; 2],
}

/// Where one solver prints the answers that have no label.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    /// For each part, the words before its answer.
    captions: [Option<String>; 2],
    is_one_line: bool,
    is_in_doubt: bool,
}

impl Value {
    /// Whether this is what solvers print when they have found nothing, such as `-1` or `0`.
    pub fn is_blank(&self) -> bool {
        self.text == "no path"
            || self.text.parse::<i128>().is_ok_and(|it| !(1..999_999).contains(&it))
    }
}

impl Layout {
    /// The layout that most `samples` have. `only` is the part that the user asked for, from 0.
    pub fn find(samples: &[Sample<'_>], only: Option<usize>) -> Self {
        let is_labelled =
            |part: usize| samples.iter().any(|sample| sample.output.labelled[part].is_some());
        if is_labelled(0) || is_labelled(1) {
            // Beside a label, only a line that has been seen to hold an answer counts as one.
            let caption = |part: usize| {
                samples.iter().filter(|_| !is_labelled(part)).find_map(|sample| {
                    let (last, _) = sample.output.unlabelled.iter().rfind(|(_, is_log)| !is_log)?;
                    let is_path =
                        last.text.parse::<u64>().is_err() && sample.resembles(last) == Some(part);
                    (is_path || sample.expected[part].as_ref() == Some(&last.text))
                        .then(|| last.caption.clone())
                })
            };
            return Self { captions: [0, 1].map(caption), ..Self::default() };
        }
        let votes = samples.iter().rev().filter_map(|sample| sample.layout(only)).collect_vec();
        let counts = votes.iter().counts();
        votes
            .iter()
            .max_by_key(|vote| (!vote.is_in_doubt, counts[vote]))
            .cloned()
            .unwrap_or_default()
    }

    /// Whether the last lines hold values, but none that is like an answer.
    pub fn is_in_doubt(&self) -> bool {
        self.is_in_doubt
    }

    /// The answers of one run. If it has not `ended` by itself, the last value may be mere progress.
    pub fn read(&self, sample: Sample<'_>, ended: bool) -> [Option<Value>; 2] {
        let Output { labelled, unlabelled } = sample.output;
        // A solver that has never found a path has not yet shown where it prints one.
        let own = Self::find(&[sample], None);
        let Self { captions, is_one_line, .. } =
            if *self == Self::default() && labelled == &[None, None] { &own } else { self };
        [0, 1].map(|part| {
            let alike = unlabelled.iter().filter(|(value, is_log)| {
                Some(&value.caption) == captions[part].as_ref() && (ended || !is_log)
            });
            let alike = alike.map(|(value, _)| value.clone()).collect_vec();
            let found = match (&alike[..], part, captions[0] == captions[1]) {
                ([.., line], 1, _) if *is_one_line => {
                    line.next.clone().map(|text| Value { text, ..line.clone() })
                }
                ([.., first, _], 0, true) if !is_one_line => Some(first.clone()),
                ([_], 1, true) => None,
                _ => alike.last().cloned(),
            };
            let labelled = labelled[part].as_ref().filter(|([_, _, is_direct, _], value)| {
                ended || *is_direct || part == 0 && !value.is_blank()
            });
            labelled.map(|(_, value)| value.clone()).or(found)
        })
    }
}

impl Sample<'_> {
    /// The part whose answer is most like `value`, unless that is far outside the range of both.
    fn resembles(&self, value: &Value) -> Option<usize> {
        let is_spelt = |text: &str| text.parse::<i128>().is_err();
        let size = |text: &str| text.parse().unwrap_or(text.len() as f64);
        let parts = (0..2).filter_map(|part| Some((part, self.expected[part].as_deref()?)));
        let mut parts = parts.filter(|&(_, right)| right != "no path" && !value.is_blank());
        if is_spelt(&value.text) {
            return parts.find(|(_, right)| is_spelt(right)).map(|(part, _)| part);
        }
        let ratios = parts
            .map(|(part, right)| (part, (size(&value.text) / size(right)).log2()))
            .collect_vec();
        let is_in_range = ratios.iter().any(|&(_, ratio)| ratio > -1.5)
            && ratios.iter().any(|&(_, ratio)| ratio < 1.5);
        ratios
            .into_iter()
            .filter(|_| is_in_range)
            .min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))
            .map(|(part, _)| part)
    }

    /// What this one output's last lines suggest.
    fn layout(&self, only: Option<usize>) -> Option<Layout> {
        let (last, earlier) = self.output.unlabelled.split_last()?;
        let earlier = earlier.iter().filter(|(value, is_log)| !is_log || value.caption.is_empty());
        let mut lines = earlier.chain([last]).collect_vec();
        let is_odd = |value: &Value| !value.is_blank() && self.resembles(value).is_none();
        // Two lines alike, and then a remark such as a count or a time.
        if let [.., (first, _), (second, _), (remark, _)] = lines[..]
            && first.caption == second.caption
            && remark.caption != first.caption
            && self.resembles(remark).is_none()
            && self.resembles(first) == Some(0)
            && self.resembles(second) == Some(1)
        {
            lines.pop();
        }
        let (last, is_log) = lines.pop()?;
        let before = lines.last().map(|(value, _)| value);
        let layout = |values: [Option<&Value>; 2]| Layout {
            captions: values.map(|value| Some(value?.caption.clone())),
            ..Layout::default()
        };
        let like = self.resembles(last);
        let is_pair = |first: &&Value| match (first.caption == last.caption, self.resembles(first))
        {
            (true, first) => !is_log || (first == Some(0) && like != Some(0)),
            (false, resembled) => (resembled == Some(0) || first.is_blank()) && !is_odd(last),
        };
        let has_second = last.next.is_some()
            && (last.next == self.expected[1]
                || (last.caption.is_empty() && !last.line.contains(char::is_lowercase)));
        Some(match (before.filter(is_pair), only.or(like)) {
            _ if last.is_blank() && before.filter(is_pair).is_none_or(Value::is_blank) => {
                return None;
            }
            _ if has_second => Layout { is_one_line: true, ..layout([Some(last); 2]) },
            (Some(first), _) => layout([Some(first), Some(last)]),
            (None, Some(1)) if !is_odd(last) || lines.is_empty() => layout([None, Some(last)]),
            _ if !is_odd(last) || lines.is_empty() => layout([Some(last), None]),
            _ => Layout { is_in_doubt: true, ..Layout::default() },
        })
    }
}
