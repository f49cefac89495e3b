//! Cutting a line into labels, values and other words.
//!
//! A solver's output and an answer that someone types both come here, so they are read alike.

use std::ops::Range;

use aoc_common::answer::{Answer, Part, PerPart};

const NO_PATH_WORDS: [&str; 10] = [
    "none",
    "null",
    "nil",
    "nothing",
    "undefined",
    "unreachable",
    "impossible",
    "inf",
    "infinity",
    "nan",
];
/// After `no` or `not`, these mean the same.
const SOUGHT_WORDS: [&str; 6] = ["path", "paths", "route", "solution", "way", "found"];
/// With a 1 or a 2, each of these is a label.
const LABEL_NOUNS: [&str; 10] =
    ["part", "star", "p", "pt", "task", "puzzle", "answer", "solution", "problem", "result"];
const TIME_UNITS: [&str; 17] = [
    "s",
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "msec",
    "msecs",
    "usec",
    "millis",
    "second",
    "seconds",
    "milliseconds",
    "microseconds",
    "nanoseconds",
];
/// `Some(5)` says no more than `5`.
const WRAPPERS: [&str; 4] = ["some", "ok", "just", "optional"];
/// What may stand between a number's groups of three digits.
const GROUP_MARKS: [char; 5] = [',', '_', '\'', '\u{a0}', '\u{202f}'];

/// What a part asks for.
#[derive(Clone, Copy, Debug)]
pub enum AnswerKind {
    /// A number of steps.
    Steps,
    /// A word of the day's own.
    Word {
        /// What that is, such as "a path".
        description: &'static str,
        /// The answer that a word gives, if it gives one.
        read: fn(&str) -> Option<String>,
    },
}

impl AnswerKind {
    /// Whether this is a word, and no number.
    pub fn is_word(self) -> bool {
        matches!(self, Self::Word { .. })
    }
}

/// How one day's answers are written.
#[derive(Clone, Copy, Debug)]
pub struct Vocabulary {
    /// What each part asks for.
    pub kinds: PerPart<AnswerKind>,
    /// A word, in lower case, that people call a part by.
    pub names: PerPart<Option<&'static str>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// It names a part, as `Part 1`, `p2` and `second star` do.
    Label(Part),
    /// It is the day's own name for a part.
    Name(Part),
    /// It could be an answer.
    Value(Answer),
    /// It is any other word of letters.
    Word,
    /// It is no answer, and may change from run to run: a duration, a fraction or a word with digits in it.
    Noise,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) meaning: Meaning,
    /// Its bytes in the line.
    pub(crate) span: Range<usize>,
}

impl Token {
    pub(crate) fn value(&self) -> Option<&Answer> {
        if let Meaning::Value(answer) = &self.meaning { Some(answer) } else { None }
    }
}

impl Vocabulary {
    /// For answers of one `kind` to parts with no names.
    pub const fn plain(kind: AnswerKind) -> Self {
        Self { kinds: PerPart { one: kind, two: kind }, names: PerPart { one: None, two: None } }
    }

    /// Whether one part asks for a word and the other for a number.
    pub(crate) fn has_two_sorts(&self) -> bool {
        self.kinds.one.is_word() != self.kinds.two.is_word()
    }

    /// The kind that admits an answer to either part.
    pub fn widest_kind(&self) -> AnswerKind {
        self.kinds.values().copied().find(|kind| kind.is_word()).unwrap_or(AnswerKind::Steps)
    }

    /// The tokens of `line`.
    pub(crate) fn tokens(&self, line: &str) -> Vec<Token> {
        let words = Words { line, spans: word_spans(line) };
        let mut tokens = Vec::new();
        let mut index = 0;
        while index < words.spans.len() {
            let (meaning, count) = self.meaning_at(&words, index);
            let span = words.spans[index].start..words.spans[index + count - 1].end;
            tokens.extend(meaning.map(|meaning| Token { meaning, span }));
            index += count;
        }
        tokens
    }

    /// What begins with word number `index`, and how many words that takes.
    fn meaning_at(&self, words: &Words<'_>, index: usize) -> (Option<Meaning>, usize) {
        let word = words.get(index);
        let next = words.joined_after(index);
        if let Some((part, count)) = words.label_at(index) {
            return (Some(Meaning::Label(part)), count);
        }
        let is_a_number = word.starts_with(|symbol: char| symbol.is_ascii_digit());
        if is_a_number && is_one_of(next, &TIME_UNITS) && words.label_at(index + 1).is_none() {
            return (Some(Meaning::Noise), 2);
        }
        if is_one_of(word, &["no", "not"]) && is_one_of(next, &SOUGHT_WORDS) {
            return (Some(Meaning::Value(Answer::NoPath)), 2);
        }
        if let Some(answer) = self.read_word(word) {
            return (Some(Meaning::Value(answer)), 1);
        }
        let is_named = |&part: &Part| self.names[part].is_some_and(|name| is_one_of(word, &[name]));
        if let Some(part) = Part::BOTH.into_iter().find(is_named) {
            return (Some(Meaning::Name(part)), 1);
        }
        if is_one_of(word, &WRAPPERS) {
            return (None, 1);
        }
        (
            Some(if word.chars().all(char::is_alphabetic) {
                Meaning::Word
            } else {
                Meaning::Noise
            }),
            1,
        )
    }

    /// The answer to either part that one word gives, if any.
    pub fn read_word(&self, word: &str) -> Option<Answer> {
        let unsigned = word.strip_prefix('-').unwrap_or(word);
        if is_one_of(unsigned, &NO_PATH_WORDS) {
            return Some(Answer::NoPath);
        }
        if let Some(number) = whole_number(unsigned) {
            return Some(if unsigned.len() < word.len() { Answer::NoPath } else { number });
        }
        self.kinds.values().find_map(|kind| match kind {
            AnswerKind::Steps => None,
            AnswerKind::Word { read, .. } => read(word).map(Answer::Text),
        })
    }
}

/// A number too large to hold is a starting value that was never beaten, and so means no path.
fn whole_number(word: &str) -> Option<Answer> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_whole = whole.starts_with(|symbol: char| symbol.is_ascii_digit())
        && whole.chars().all(|symbol| symbol.is_ascii_digit() || GROUP_MARKS.contains(&symbol))
        && fraction.bytes().all(|digit| digit == b'0');
    is_whole.then(|| whole.replace(GROUP_MARKS, "").parse().ok().into())
}

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|other| word.eq_ignore_ascii_case(other))
}

struct Words<'a> {
    line: &'a str,
    spans: Vec<Range<usize>>,
}

impl Words<'_> {
    fn get(&self, index: usize) -> &str {
        &self.line[self.spans[index].clone()]
    }

    /// The next word, if only spaces, hyphens or the like stand before it. Otherwise this is empty.
    fn joined_after(&self, index: usize) -> &str {
        let Some(next) = self.spans.get(index + 1) else { return "" };
        let gap = &self.line[self.spans[index].end..next.start];
        if gap.trim_matches([' ', '#', '-', '_']).is_empty() { self.get(index + 1) } else { "" }
    }

    /// The part whose label begins with word number `index`, and how many words that takes.
    fn label_at(&self, index: usize) -> Option<(Part, usize)> {
        let word = self.get(index);
        let next = self.joined_after(index);
        for noun in LABEL_NOUNS {
            let Some((_, rest)) =
                word.split_at_checked(noun.len()).filter(|(start, _)| is_one_of(start, &[noun]))
            else {
                continue;
            };
            let (number, count) = if rest.is_empty() { (next, 2) } else { (rest, 1) };
            let letters: [&[&str]; 2] =
                if noun == "part" { [&["a", "i"], &["b", "ii"]] } else { [&[]; 2] };
            if is_one_of(number, &["1", "01", "one"]) || is_one_of(number, letters[0]) {
                return Some((Part::One, count));
            }
            if is_one_of(number, &["2", "02", "two"]) || is_one_of(number, letters[1]) {
                return Some((Part::Two, count));
            }
        }
        let part = if is_one_of(word, &["first", "1st"]) {
            Part::One
        } else if is_one_of(word, &["second", "2nd"]) {
            Part::Two
        } else {
            return None;
        };
        if is_one_of(next, &LABEL_NOUNS) {
            return Some((part, 2));
        }
        self.line[self.spans[index].end..].trim_start().starts_with(':').then_some((part, 1))
    }
}

/// The runs of letters and digits. A number keeps its sign, its groups and its fraction.
fn word_spans(line: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut end = 0;
    while let Some(distance) = line[end..].find(char::is_alphanumeric) {
        let mut start = end + distance;
        end = start + number_length(&line[start..]);
        end +=
            line[end..].find(|symbol: char| !symbol.is_alphanumeric()).unwrap_or(line.len() - end);
        // A hyphen that touches what stands before it is no minus.
        if let Some(before) = line[..start].strip_suffix('-')
            && !before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '-')
            && line[start..].starts_with(|symbol: char| symbol.is_ascii_digit())
        {
            start -= 1;
        }
        spans.push(start..end);
    }
    spans
}

/// The bytes of the number, version or time of day that `text` starts with.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    // What is left after one of the `marks` and the digits behind it, if they are as many as `wanted`.
    let after = |rest: &str, marks: &[char], wanted: Range<usize>| {
        let behind = rest.strip_prefix(marks)?;
        wanted.contains(&digits(behind)).then(|| text.len() - behind.len() + digits(behind))
    };
    let mut end = digits(text);
    if end == 0 {
        return 0;
    }
    if end <= 3 {
        while let Some(further) = after(&text[end..], &GROUP_MARKS, 3..4) {
            end = further;
        }
    }
    if let Some(minutes) = after(&text[end..], &[':'], 2..3)
        && let Some(seconds) = after(&text[minutes..], &[':'], 2..3)
    {
        end = seconds;
    }
    while let Some(further) = after(&text[end..], &['.'], 1..usize::MAX) {
        end = further;
    }
    end
}
