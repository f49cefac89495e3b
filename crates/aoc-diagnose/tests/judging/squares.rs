//! A toy puzzle. Its input is a number, which part 1 squares.

use std::sync::LazyLock;

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use aoc_diagnose::{
    AnswerKind, Case, Embedding, Hints, Job, Mistake, Origin, Output, Plan, Prediction,
    PuzzleInput, Size, Study, Variant, Vocabulary, Working,
};

use crate::crashes;

pub(crate) const OWN: u64 = 101;

#[derive(Clone, Debug)]
pub(crate) struct Number(u64);

pub(crate) fn right(n: u64, part: Part) -> u64 {
    if part == Part::One { n * n } else { 7 * n * n + n }
}

/// The built-in cases, and [`OWN`].
pub(crate) fn plan() -> Plan<Number> {
    Plan { own: Some(format!("n={OWN}\n")), ..Plan::built_in() }
}

/// A solver that gets the number in its input, and crashes if there is none.
pub(crate) fn solver(
    mut solve: impl FnMut(u64, Job<'_>) -> Output,
) -> impl FnMut(Job<'_>) -> Output {
    move |job| match Number::read(job.input.as_bytes(), false) {
        Ok(Number(n)) => solve(n, job),
        Err(_) => crashes(""),
    }
}

const fn mistake(
    name: &'static str,
    predict: fn(&Number, Part) -> Vec<Variant>,
) -> Mistake<Number> {
    Mistake { name, advice: "", parts: &Part::BOTH, predict }
}

fn gives(answer: Option<u64>) -> Vec<Variant> {
    vec![Variant::new("", Prediction::from(Answer::from(answer)))]
}

impl PuzzleInput for Number {
    type Study = Self;

    const VOCABULARY: Vocabulary = Vocabulary::plain(AnswerKind::Steps);
    const EXAMPLES: &'static [&'static str] = &["n=12"];
    const MISTAKES: &'static [Mistake<Self>] = &[
        mistake("other-part", |&Number(n), part| gives(Some(right(n, part.other())))),
        mistake("one-more", |&Number(n), part| gives(Some(right(n, part) + 1))),
        mistake("twice-if-odd", |&Number(n), part| gives(Some(right(n, part) * (1 + n % 2)))),
        mistake("lost-from-20", |&Number(n), part| gives((n < 20).then_some(right(n, part)))),
        mistake("endless-from-30", |&Number(n), part| match n {
            ..30 => gives(Some(right(n, part))),
            _ => vec![Variant::new("", Prediction::Endless)],
        }),
        mistake("three-less", |&Number(n), part| gives(Some(right(n, part).saturating_sub(3)))),
        mistake("three-less-too", |&Number(n), part| gives(Some(right(n, part).saturating_sub(3)))),
    ];

    fn read(bytes: &[u8], _: bool) -> Result<Self, InputError> {
        let text = String::from_utf8_lossy(bytes);
        let number = text.trim().strip_prefix("n=").and_then(|digits| digits.parse().ok());
        number.map(Self).ok_or_else(|| InputError::new("this is no number", "give one"))
    }

    fn find_in(_: &str) -> Vec<Embedding> {
        Vec::new()
    }

    fn is_like_the_sites(&self) -> bool {
        self.0 >= 50
    }

    fn site_cases() -> Vec<Case<Self>> {
        [93, 118, 107, 84, 125, 96]
            .map(|n| Case::new(format!("site/{n}"), Origin::Site, Self(n)))
            .into()
    }

    fn other_cases() -> Vec<Case<Self>> {
        [55, 300].map(|n| Case::new(format!("other/{n}"), Origin::Beyond, Self(n))).into()
    }

    fn probes() -> &'static [Self] {
        static PROBES: LazyLock<Vec<Number>> = LazyLock::new(|| (10..50).map(Number).collect());
        &PROBES
    }

    fn text(&self) -> String {
        format!("n={}\n", self.0)
    }

    fn right_answers(&self, part: Part) -> Vec<Answer> {
        vec![Answer::Number(right(self.0, part))]
    }

    fn size(&self) -> Size {
        if self.0 < 50 { Size::Tiny(self.0 as usize) } else { Size::Large(self.0 as usize) }
    }

    fn study(&self) -> Self {
        self.clone()
    }

    fn smaller(&self) -> Vec<Self> {
        (2..self.0).rev().take(2).map(Self).collect()
    }

    fn lookalikes(&self) -> Vec<Self> {
        vec![Self(self.0 % 10)]
    }

    fn working(&self, _: Part, _: Option<&Answer>) -> Working {
        Working::default()
    }
}

impl Study for Number {
    fn answers(&self, part: Part) -> Vec<Answer> {
        self.right_answers(part)
    }

    fn hints(&self, _: Part, _: &Answer) -> Hints {
        Hints::default()
    }
}
