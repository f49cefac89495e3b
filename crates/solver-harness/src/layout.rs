//! Which values are the answers: a part's label wins, and otherwise the last lines do.
//!
//! The right answers only tell which part a last line is meant for, or that it is meant for none.
//! They never bring an earlier line of a log to the fore.

use itertools::Itertools;

use crate::output::is_blank;
use crate::{NO_PATH, Output, Value};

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

impl Layout {
    /// The layout that most `samples` have. `only` is the part that the user asked for, from 0.
    pub fn find(samples: &[Sample<'_>], only: Option<usize>) -> Self {
        let is_labelled = |part: usize| samples.iter().any(|it| it.output.labelled[part].is_some());
        if is_labelled(0) || is_labelled(1) {
            let others = |part: usize| samples.iter().filter(move |_| !is_labelled(part));
            let captions = [0, 1].map(|part| others(part).find_map(|sample| sample.caption(part)));
            return Self { captions, ..Self::default() };
        }
        let votes = samples.iter().rev().filter_map(|sample| sample.layout(only)).collect_vec();
        let counts = votes.iter().counts();
        let winner = votes.iter().max_by_key(|vote| (!vote.is_in_doubt, counts[vote]));
        winner.cloned().unwrap_or_default()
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
                let may_be_progress = *is_log || value.is_in_brackets;
                Some(&value.caption) == captions[part].as_ref() && (ended || !may_be_progress)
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
            let labelled = labelled[part].as_ref().filter(|(rank, value)| {
                ended || rank.follows_label || part == 0 && !is_blank(&value.text)
            });
            labelled.map(|(_, value)| value.clone()).or(found)
        })
    }
}

impl Sample<'_> {
    /// Beside a label, only a line that is seen to hold the answer to `part` counts as one.
    fn caption(&self, part: usize) -> Option<String> {
        let (last, _) = self.output.unlabelled.iter().rfind(|(_, is_log)| !is_log)?;
        let is_path = last.text.parse::<u64>().is_err() && self.resembles(last) == Some(part);
        (is_path || self.expected[part].as_ref() == Some(&last.text)).then(|| last.caption.clone())
    }

    /// The part whose answer is most like `value`, unless that is far outside the range of both.
    fn resembles(&self, Value { text, .. }: &Value) -> Option<usize> {
        let is_spelt = |text: &str| text.parse::<i128>().is_err();
        let size = |text: &str| text.parse().unwrap_or(text.len() as f64).log2();
        let parts = (0..2).filter_map(|part| Some((part, self.expected[part].as_deref()?)));
        let mut parts = parts.filter(|&(_, right)| right != NO_PATH && !is_blank(text));
        if is_spelt(text) {
            return parts.find(|(_, right)| is_spelt(right)).map(|(part, _)| part);
        }
        let gaps = parts.map(|(part, right)| (part, size(text) - size(right)));
        let (least, most) = gaps.clone().map(|(_, gap)| gap).minmax().into_option()?;
        let (nearest, _) = gaps.min_by(|(_, a), (_, b)| a.abs().total_cmp(&b.abs()))?;
        (most > -1.5 && least < 1.5).then_some(nearest)
    }

    /// What this one output's last lines suggest.
    fn layout(&self, only: Option<usize>) -> Option<Layout> {
        let (last, earlier) = self.output.unlabelled.split_last()?;
        let earlier = earlier.iter().filter(|(value, is_log)| !is_log || value.caption.is_empty());
        let mut lines = earlier.chain([last]).collect_vec();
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
        let layout = |values: [Option<&Value>; 2]| Layout {
            captions: values.map(|value| Some(value?.caption.clone())),
            ..Layout::default()
        };
        let like = self.resembles(last);
        let is_odd = like.is_none() && !is_blank(&last.text);
        let first = lines.last().map(|(value, _)| value).filter(|first| {
            let is_like_part_1 = self.resembles(first) == Some(0);
            match first.caption == last.caption {
                true => !is_log || (is_like_part_1 && like != Some(0)),
                false => !is_odd && (is_like_part_1 || is_blank(&first.text)),
            }
        });
        let is_bare = last.caption.is_empty() && !last.line.contains(char::is_lowercase);
        let has_second = last.next.is_some() && (is_bare || last.next == self.expected[1]);
        Some(match (first, only.or(like)) {
            _ if first.into_iter().chain([last]).all(|value| is_blank(&value.text)) => return None,
            _ if has_second => Layout { is_one_line: true, ..layout([Some(last); 2]) },
            (Some(first), _) => layout([Some(first), Some(last)]),
            _ if is_odd && !lines.is_empty() => Layout { is_in_doubt: true, ..Layout::default() },
            (None, Some(1)) => layout([None, Some(last)]),
            (None, _) => layout([Some(last), None]),
        })
    }
}
