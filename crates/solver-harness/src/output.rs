//! The values in a solver's output, and the parts that its labels give them to.

use std::collections::HashMap;

use itertools::Itertools;

use crate::words::{Kind, NO_PATH, Vocabulary, Word};

/// How many lines without a label are kept.
const MAX_LINES: usize = 64;

/// Something that could be an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// A whole number, a word of an answer's letters, or [`NO_PATH`].
    pub text: String,
    /// The line that it stands on.
    pub line: String,
    /// The words before it, without their digits.
    pub(crate) caption: String,
    /// The next value on that line.
    pub(crate) next: Option<String>,
    pub(crate) is_in_brackets: bool,
}

/// How good a value's claim to a part is. The earlier fields count for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    is_numbered: bool,
    is_right_sort: bool,
    pub(crate) follows_label: bool,
    is_outside_brackets: bool,
}

/// What one run printed.
#[derive(Clone, Debug, Default)]
pub struct Output {
    /// For each part, the value that its label or pattern gives.
    pub(crate) labelled: [Option<(Rank, Value)>; 2],
    /// The first values of the last few lines without a label, and whether each is a line of a log:
    /// one of three or more with the same caption.
    pub(crate) unlabelled: Vec<(Value, bool)>,
}

impl Output {
    /// Reads `text`. A solver may echo its `input`, which is no answer.
    pub fn new(text: &str, input: &str, vocabulary: &Vocabulary) -> Self {
        let mut labelled = [None, None];
        let mut heading = None;
        let input = input.trim();
        let mut by_caption: HashMap<String, Vec<(usize, Value)>> = HashMap::new();
        for (number, text) in text.split(['\n', '\r']).enumerate() {
            let line = Line { text, input, words: vocabulary.words(text, input) };
            let mut claims = line.claims(vocabulary);
            let mut labels = line.words.iter().filter(|word| matches!(word.kind, Kind::Label(..)));
            match (labels.next_back(), line.values().first().filter(|_| claims.is_empty()), heading)
            {
                (Some(label), ..) => heading = line.is_heading().then_some(label.kind),
                (_, Some(&word), Some(label)) => claims.push((label, word, line.words.len() == 1)),
                (_, Some(word), None) => {
                    let value = line.value(word);
                    let alike = by_caption.entry(value.caption.clone()).or_default();
                    alike.drain(..alike.len().saturating_sub(2));
                    alike.push((number, value));
                }
                _ => {}
            }
            for (label, word, follows_label) in claims {
                let Kind::Label(part, is_numbered) = label else { continue };
                let other_sort =
                    if vocabulary.letters[part].is_empty() { Kind::Letters } else { Kind::Number };
                let is_right_sort = word.kind != other_sort;
                let is_outside_brackets = !word.is_in_brackets;
                let rank = Rank { is_numbered, is_right_sort, follows_label, is_outside_brackets };
                // Of equally good claims to a part, the last counts.
                if labelled[part].as_ref().is_none_or(|&(best, _)| rank >= best) {
                    labelled[part] = Some((rank, line.value(&word)));
                }
            }
        }
        let lines =
            by_caption.values().flatten().sorted_by_key(|(number, _)| number).tail(MAX_LINES);
        let lines = lines.map(|(_, value)| (value.clone(), by_caption[&value.caption].len() > 2));
        Self { labelled, unlabelled: lines.collect() }
    }
}

struct Line<'a> {
    text: &'a str,
    input: &'a str,
    words: Vec<Word<'a>>,
}

impl<'a> Line<'a> {
    /// What stands in brackets is an aside, unless the line has no other value.
    fn values(&self) -> Vec<Word<'a>> {
        let values = self.words.iter().copied().filter(|word| word.value().is_some());
        values.min_set_by_key(|word| word.is_in_brackets)
    }

    fn value(&self, word: &Word<'_>) -> Value {
        let before = self.words.iter().filter(|other| other.start < word.start).map(|it| it.text);
        let mut before =
            before.filter(|&text| text.chars().all(char::is_alphabetic) && text != self.input);
        let next = self.values().into_iter().find(|other| other.start > word.start);
        let [text, next] = [Some(*word), next].map(|word| Some(word?.value()?.to_owned()));
        let line = shortened(self.text.trim());
        let is_in_brackets = word.is_in_brackets;
        Value {
            text: text.unwrap_or_default(),
            line,
            caption: before.join(" "),
            next,
            is_in_brackets,
        }
    }

    /// Whether its label leaves the answer to the lines below.
    fn is_heading(&self) -> bool {
        let is_time = |word: &Word<'_>| word.kind == Kind::Duration && !word.is_in_brackets;
        match self.text.rsplit_once(':') {
            Some((_, rest)) => !rest.contains(char::is_alphanumeric),
            None => self.values().is_empty() && !self.words.iter().any(is_time),
        }
    }

    /// Each value that a pattern or a label here could mean, after that label and before whether it
    /// follows directly. The last is the likeliest: the first after a label, or else the last before it.
    fn claims(&self, vocabulary: &Vocabulary) -> Vec<(Kind, Word<'a>, bool)> {
        let mut claims = Vec::new();
        let mut label = None;
        for (at, &word) in self.words.iter().enumerate() {
            if let Kind::Label(..) = word.kind {
                let before =
                    self.words[..at].iter().rfind(|it| label.is_none() && it.value().is_some());
                claims.extend(before.map(|&before| (word.kind, before, false)));
                label = Some((word.kind, at, claims.len()));
            } else if let (Some((kind, start, place)), Some(_)) = (label, word.value()) {
                claims.insert(place, (kind, word, at == start + 1));
            }
        }
        for (part, pattern) in vocabulary.patterns.iter().enumerate() {
            let Some((before, after)) = pattern.as_ref().and_then(|it| it.split_once("{}")) else {
                continue;
            };
            let matches = self.words.iter().filter(|word| {
                let left = &self.text[..word.start];
                let right = &self.text[word.start + word.text.len()..];
                left.trim_end().ends_with(before.trim_end())
                    && right.trim_start().starts_with(after.trim_start())
            });
            let values = matches.filter(|word| word.value().is_some());
            let values = values.map(|&word| Word { is_in_brackets: false, ..word });
            claims.extend(values.map(|word| (Kind::Label(part, true), word, true)));
        }
        claims
    }
}

/// Whether `answer` is what solvers print when they have found nothing, such as `-1` or `0`.
pub(crate) fn is_blank(answer: &str) -> bool {
    answer == NO_PATH || answer.parse::<i128>().is_ok_and(|count| !(1..999_999).contains(&count))
}

/// As much of a line as is worth quoting.
pub(crate) fn shortened(line: &str) -> String {
    line.chars().take(200).collect()
}
