//! The words of one line of output, and what each is: a label, a value, a time or something else.

use std::iter::from_fn;

/// The answer where there is none.
pub const NO_PATH: &str = "no path";

/// A label is one of these and then a part's name, as in `Part 1`, `p2` or `star two`.
const NOUNS: [&str; 10] =
    ["part", "star", "p", "pt", "task", "puzzle", "answer", "solution", "problem", "result"];
const NAMES: [[&str; 4]; 2] = [["1", "one", "a", "i"], ["2", "two", "b", "ii"]];
const ORDINALS: [[&str; 2]; 2] = [["first", "1st"], ["second", "2nd"]];
const NOTHING: [&str; 9] =
    ["none", "null", "nil", "nothing", "undefined", "unreachable", "impossible", "inf", "infinity"];
/// After `no` or `not`, these mean the same.
const SOUGHT: [&str; 5] = ["path", "route", "solution", "way", "found"];
/// Of a longer line only the start is read.
const MAX_WORDS: usize = 64;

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

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// The part, and whether it is named by its number.
    Label(usize, bool),
    Number,
    Letters,
    NoPath,
    Duration,
    Other,
}

#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) start: usize,
    pub(crate) kind: Kind,
    pub(crate) is_in_brackets: bool,
}

impl Word<'_> {
    /// Its text as an answer, if it could be one.
    pub(crate) fn value(&self) -> Option<&str> {
        match self.kind {
            Kind::Number | Kind::Letters => Some(self.text.trim_end_matches(".0")),
            kind => (kind == Kind::NoPath).then_some(NO_PATH),
        }
    }
}

impl Vocabulary {
    /// The words of `line`. Two that belong together, such as `Part 1` or `12 ms`, count as one.
    pub(crate) fn words<'a>(&self, line: &'a str, input: &str) -> Vec<Word<'a>> {
        let pieces = line.split(|symbol: char| !symbol.is_alphanumeric() && !".-".contains(symbol));
        let pieces = pieces.map(|piece| piece.trim_start_matches('.').trim_end_matches(['.', '-']));
        let mut pieces = pieces.filter(|piece| !piece.is_empty()).take(MAX_WORDS).peekable();
        let start = |piece: &str| piece.as_ptr().addr() - line.as_ptr().addr();
        let lower = |piece: &str| piece.trim_start_matches('-').to_lowercase();
        let mut is_first = true;
        let mut has_number = false;
        Vec::from_iter(from_fn(|| {
            let text = pieces.next()?;
            let next = pieces.peek().copied();
            let (before, gap) = line[..next.map_or(line.len(), start)].split_at(start(text));
            let word = lower(text);
            let gap = &gap[text.len()..];
            let next = lower(next.unwrap_or(""));
            let is_numbering = is_first && gap.starts_with([':', ')']) && !next.is_empty();
            let (kind, takes_next) = match self.label(&word, gap, &next, has_number) {
                Some(label) => label,
                None if text == input || is_numbering => (Kind::Other, false),
                None => self.kind(text, &word, gap, &next),
            };
            pieces.next_if(|_| takes_next);
            (is_first, has_number) = (false, has_number || matches!(kind, Kind::Label(_, true)));
            let is_in_brackets = before.rfind(['(', '[', '{']) > before.rfind([')', ']', '}']);
            Some(Word { text, start: before.len(), kind, is_in_brackets })
        }))
    }

    /// The label that starts with `word`, and whether `next` belongs to it. Once a line
    /// `has_number` for its part, as in `Part 2: the shortest`, only another number counts.
    fn label(&self, word: &str, gap: &str, next: &str, has_number: bool) -> Option<(Kind, bool)> {
        (0..2).filter(|&part| self.patterns[part].is_none()).find_map(|part| {
            // A single letter names a part only after `part`, or `pi` would be a label.
            let is_name = |name: &str| {
                let is_letter = name.len() < 3 && name.starts_with(char::is_alphabetic);
                NAMES[part].contains(&name) && (!is_letter || word.starts_with("part"))
            };
            let mut rests = NOUNS.into_iter().filter_map(|noun| word.strip_prefix(noun));
            let is_ordinal =
                ORDINALS[part].contains(&word) && (NOUNS.contains(&next) || gap.contains(':'));
            if is_ordinal || rests.any(|rest| is_name(rest.trim_start_matches('-'))) {
                Some((Kind::Label(part, true), NOUNS.contains(&next) && joins(gap)))
            } else if NOUNS.contains(&word) && joins(gap) && is_name(next) {
                Some((Kind::Label(part, true), true))
            } else {
                let is_label = !has_number && self.labels[part] == Some(word);
                is_label.then_some((Kind::Label(part, false), false))
            }
        })
    }

    /// What else `text` is, which in lower case is `word`, and whether `next` belongs to it.
    fn kind(&self, text: &str, word: &str, gap: &str, next: &str) -> (Kind, bool) {
        let ending =
            |letters: &str| text.len() - text.trim_end_matches(|it| letters.contains(it)).len();
        let spells = |letters: &String| {
            ending(letters) >= text.len().clamp(2, 4) || ending(&letters.to_lowercase()) >= 6
        };
        match word.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.') {
            unit if unit != word && is_unit_of_time(unit) => (Kind::Duration, false),
            "" if joins(gap) && is_unit_of_time(next) => (Kind::Duration, true),
            _ if text.trim_end_matches(".0").parse::<i128>().is_ok() => (Kind::Number, false),
            _ if NOTHING.contains(&word) => (Kind::NoPath, false),
            _ if matches!(word, "no" | "not") && SOUGHT.contains(&next) => (Kind::NoPath, true),
            _ if self.letters.iter().any(spells) => (Kind::Letters, false),
            _ => (Kind::Other, false),
        }
    }
}

fn joins(gap: &str) -> bool {
    gap.chars().all(|symbol| " _#".contains(symbol))
}

/// Seconds, with or without a metric prefix.
fn is_unit_of_time(word: &str) -> bool {
    let prefixes = ["milli", "micro", "nano", "m", "µ", "μ", "u", "n"];
    let unit = prefixes.iter().find_map(|prefix| word.strip_prefix(prefix));
    ["s", "sec", "secs", "second", "seconds"].contains(&unit.unwrap_or(word))
}
