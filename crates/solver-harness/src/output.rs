//! The values in a solver's output, and the parts that its labels give them to.

use std::collections::HashMap;

use itertools::Itertools;

/// A label is one of these and then a part's name, as in `Part 1`, `p2` or `star two`.
const NOUNS: [&str; 10] =
    ["part", "star", "p", "pt", "task", "puzzle", "answer", "solution", "problem", "result"];
const NAMES: [[&str; 4]; 2] = [["1", "one", "a", "i"], ["2", "two", "b", "ii"]];
const ORDINALS: [[&str; 2]; 2] = [["first", "1st"], ["second", "2nd"]];
const NO_PATH: [&str; 9] =
    ["none", "null", "nil", "nothing", "undefined", "unreachable", "impossible", "inf", "infinity"];
/// Of a longer line only the start is read and quoted.
const MOST_WORDS: usize = 64;

/// What is known of a puzzle's answers before any output is seen.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// For each part, the user's word on where its answer stands: text around `{}`.
    pub patterns: [Option<String>; 2],
    /// For each part, a further word that labels it, such as `longest`.
    pub labels: [Option<&'static str>; 2],
    /// For each part, the capitals that its answer is spelt with. A number has none.
    pub letters: [String; 2],
}

/// Something that could be an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// A whole number, a word of an answer's letters, or `no path`.
    pub text: String,
    /// The line that it stands on.
    pub line: String,
    /// The words before it, without their digits.
    pub(crate) caption: String,
    /// The next value on that line.
    pub(crate) next: Option<String>,
}

/// What one run printed.
#[derive(Clone, Debug, Default)]
pub struct Output {
    /// For each part, the value that its label or pattern gives, after how well it does.
    pub(crate) labelled: [Option<([bool; 4], Value)>; 2],
    /// The first values of the last few lines without a label, and whether each is a line of a log:
    /// one of three or more with the same caption.
    pub(crate) unlabelled: Vec<(Value, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The part, and whether it is named by its number.
    Label(usize, bool),
    Number,
    Letters,
    NoPath,
    Duration,
    Other,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    start: usize,
    kind: Kind,
    is_in_brackets: bool,
}

impl Word<'_> {
    fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Letters | Kind::NoPath)
    }

    fn value_text(&self) -> String {
        if self.kind == Kind::NoPath { "no path" } else { self.text.trim_end_matches(".0") }.into()
    }
}

impl Output {
    /// Reads `text`. A solver may echo its `input`, which is no answer.
    pub fn new(text: &str, input: &str, vocabulary: &Vocabulary) -> Self {
        let (mut output, mut heading) = (Self::default(), None);
        let mut by_caption: HashMap<String, Vec<(usize, Value)>> = HashMap::new();
        for (number, line) in text.split(['\n', '\r']).enumerate() {
            let words = words(line, input.trim(), vocabulary);
            // What stands in brackets is an aside, unless the line has no other value.
            let values = words
                .iter()
                .filter(|word| word.is_value())
                .min_set_by_key(|word| word.is_in_brackets);
            let value = |word: &Word<'_>| {
                let before = words.iter().take_while(|other| other.start < word.start);
                let before = before.filter(|other| {
                    other.text.chars().all(char::is_alphabetic) && other.text != input.trim()
                });
                let next = values
                    .iter()
                    .find(|other| other.start > word.start)
                    .map(|next| next.value_text());
                Value {
                    text: word.value_text(),
                    line: line.trim().chars().take(200).collect(),
                    caption: before.map(|word| word.text).join(" "),
                    next,
                }
            };
            // Of equally good claims to a part, the last counts.
            let mut claim = |part: usize, word: &Word<'_>, [is_numbered, is_direct]: [bool; 2]| {
                let fits = word.kind == Kind::NoPath
                    || (word.kind == Kind::Number) == vocabulary.letters[part].is_empty();
                let rank = [is_numbered, fits, is_direct, !word.is_in_brackets];
                if output.labelled[part].as_ref().is_none_or(|(best, _)| rank >= *best) {
                    output.labelled[part] = Some((rank, value(word)));
                }
            };
            let mut is_claimed = false;
            for (part, (before, after)) in (0..2).filter_map(|part| {
                Some((part, vocabulary.patterns[part].as_ref()?.split_once("{}")?))
            }) {
                let matches = |word: &&Word<'_>| {
                    word.is_value()
                        && line[..word.start].trim_end().ends_with(before.trim_end())
                        && line[word.start + word.text.len()..]
                            .trim_start()
                            .starts_with(after.trim_start())
                };
                if let Some(word) = words.iter().rfind(matches) {
                    claim(
                        part,
                        &Word { kind: word.kind, is_in_brackets: false, ..*word },
                        [true; 2],
                    );
                    is_claimed = true;
                }
            }
            let labels =
                words.iter().positions(|word| matches!(word.kind, Kind::Label(..))).collect_vec();
            for (&at, &end) in labels.iter().zip(labels.iter().skip(1).chain([&words.len()])) {
                let Kind::Label(part, is_numbered) = words[at].kind else { continue };
                // Backwards, so that the first value after the label wins, or else the last before it.
                let after =
                    words[at + 1..end].iter().enumerate().rev().filter(|(_, word)| word.is_value());
                let before = words[..at].iter().rfind(|word| word.is_value() && at == labels[0]);
                let found = before.map(|word| (usize::MAX, word)).into_iter().chain(after);
                found.for_each(|(distance, word)| claim(part, word, [is_numbered, distance == 0]));
                let is_timing =
                    words.iter().any(|word| word.kind == Kind::Duration && !word.is_in_brackets);
                let says_more =
                    line.rsplit_once(':').map(|(_, rest)| rest.contains(char::is_alphanumeric));
                heading = (!says_more.unwrap_or(is_timing || !values.is_empty()))
                    .then_some((part, is_numbered));
            }
            match (values.first().filter(|_| labels.is_empty() && !is_claimed), heading) {
                (Some(word), Some((part, is_numbered))) => {
                    claim(part, word, [is_numbered, words.len() == 1])
                }
                (Some(word), None) => {
                    let value = value(word);
                    let alike = by_caption.entry(value.caption.clone()).or_default();
                    alike.drain(..alike.len().saturating_sub(2));
                    alike.push((number, value));
                }
                (None, _) => {}
            }
        }
        let lines = by_caption
            .values()
            .flat_map(|alike| alike.iter().map(|(number, value)| (number, value, alike.len() > 2)));
        let last = lines.sorted_by_key(|&(number, ..)| number).tail(MOST_WORDS);
        Self {
            unlabelled: last.map(|(_, value, is_log)| (value.clone(), is_log)).collect(),
            ..output
        }
    }
}

fn words<'a>(line: &'a str, input: &str, vocabulary: &Vocabulary) -> Vec<Word<'a>> {
    let pieces = line.split(|symbol: char| !symbol.is_alphanumeric() && !".-".contains(symbol));
    let pieces = pieces.map(|piece| piece.trim_start_matches('.').trim_end_matches(['.', '-']));
    let texts = pieces.filter(|piece| !piece.is_empty()).take(MOST_WORDS).collect_vec();
    let lower = texts
        .iter()
        .map(|text| text.trim_start_matches('-').to_lowercase())
        .chain([String::new()])
        .collect_vec();
    let start = |index: usize| {
        texts.get(index).map_or(line.len(), |text| text.as_ptr().addr() - line.as_ptr().addr())
    };
    let (mut words, mut index) = (Vec::<Word<'_>>::new(), 0);
    while let Some(&text) = texts.get(index) {
        let (word, next, gap) = (
            &*lower[index],
            &*lower[index + 1],
            &line[start(index) + text.len()..start(index + 1)],
        );
        let is_joined = gap.chars().all(|symbol| " _#".contains(symbol));
        let label = |part: usize| {
            let name =
                |noun: &str| word.strip_prefix(noun).map(|rest| rest.trim_start_matches('-'));
            let is_name = |name: &str| {
                NAMES[part].contains(&name)
                    && (word.starts_with("part") || name.len() == 3 || name < "3")
            };
            let is_first = !words.iter().any(|word| matches!(word.kind, Kind::Label(_, true)));
            if NOUNS.into_iter().filter_map(name).any(is_name)
                || (ORDINALS[part].contains(&word) && (NOUNS.contains(&next) || gap.contains(':')))
            {
                Some((Kind::Label(part, true), 1 + usize::from(NOUNS.contains(&next) && is_joined)))
            } else if NOUNS.contains(&word) && is_joined && is_name(next) {
                Some((Kind::Label(part, true), 2))
            } else {
                (is_first && vocabulary.labels[part] == Some(word))
                    .then_some((Kind::Label(part, false), 1))
            }
        };
        let spells = |letters: &String| {
            let ending = |letters: &str| {
                text.chars().rev().take_while(|&letter| letters.contains(letter)).count()
            };
            ending(letters) >= text.len().clamp(2, 4) || ending(&letters.to_lowercase()) >= 6
        };
        let unit = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
        let is_numbering = index == 0 && gap.starts_with([':', ')']) && !next.is_empty();
        let (kind, length) = match (0..2)
            .filter(|&part| vocabulary.patterns[part].is_none())
            .find_map(label)
        {
            Some(label) => label,
            None if text == input || is_numbering => (Kind::Other, 1),
            None if unit != word && is_unit_of_time(unit) => (Kind::Duration, 1),
            None if unit.is_empty() && is_joined && is_unit_of_time(next) => (Kind::Duration, 2),
            None if text.trim_end_matches(".0").parse::<i128>().is_ok() => (Kind::Number, 1),
            None if NO_PATH.contains(&word) => (Kind::NoPath, 1),
            None if ["no", "not"].contains(&word)
                && ["path", "route", "solution", "way", "found"].contains(&next) =>
            {
                (Kind::NoPath, 2)
            }
            None if vocabulary.letters.iter().any(spells) => (Kind::Letters, 1),
            None => (Kind::Other, 1),
        };
        let before = &line[..start(index)];
        words.push(Word {
            text,
            start: before.len(),
            kind,
            is_in_brackets: before.rfind(['(', '[']) > before.rfind([')', ']']),
        });
        index += length;
    }
    words
}

/// Seconds, with or without a metric prefix.
fn is_unit_of_time(word: &str) -> bool {
    let unit = ["milli", "micro", "nano", "m", "µ", "μ", "u", "n"]
        .iter()
        .find_map(|prefix| word.strip_prefix(prefix));
    ["s", "sec", "secs", "second", "seconds"].contains(&unit.unwrap_or(word))
}
