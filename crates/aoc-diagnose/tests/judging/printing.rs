//! Ways of printing, crossed with noise, slips and bad endings.
//!
//! In a template, `<A>` and `<B>` are the solver's answers, and `<a>` and `<b>` the right ones. `<n>` is a
//! count that changes with the input, `<log>` a log whose length does, and `<t>` a clock.

use aoc_common::answer::{Part, PerPart};
use aoc_diagnose::{Audience, Choice, Instructions, Job, Output, Plan, Report, Verdict};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::squares::{self, OWN, plan, right, solver};
use crate::{causes, crashes, hangs, judge, prints, verdicts};

/// Each has what is printed for part 1, and for part 2.
const STYLES: &[[&str; 2]] = &[
    ["<A>\n", "<B>\n"],
    ["<A>.0\r\n", "<B>\r\n"],
    ["Part 1: <A>\n", "Part 2: <B>\n"],
    ["Day 20 part 1: <A>\n", "Day 20 part 2: <B>\n"],
    ["Star 1: Some(<A>) (3ms)\n", "Star 2: <B> in <t> ms\n"],
    ["FIRST PART <A>\n", "SECOND PART <B>\n"],
    ["--- Part One ---\n<A>\n", "--- Part Two ---\n<B>\n"],
    ["Part 1 took <A> steps\n", "Part 2: <B> (visited <n>)\n"],
    ["<A> steps for part 1\n", "<B> steps for part 2\n"],
    ["Min steps: <A>\n", "Min steps: <B>.\n"],
    ["The flat maze takes <A> steps\n", "The nested maze takes <B> steps\n"],
    ["", "p1 = <A>  p2 = <B>\n"],
    ["", "flat=<A> nested=<B>\n"],
    ["", "(<A>, <B>)\n"],
    ["", "Part 1 / Part 2: <A> / <B>\n"],
    ["Part 1: <A,>\n", "Part 2: <B,>\n"],
];
const NOISE_BEFORE: &[&str] = &[
    "",
    "Day 20\n",
    "maze is <n> x 121\n",
    "<n> 111\n",
    "started at <t>\n",
    "<log>",
    "Part 1: 23\nPart 2: 396\n",
    "best so far <a>\n",
    "Part 1 best so far: <a>\n",
];
const NOISE_BETWEEN: &[&str] = &[
    "",
    "took <t> ms\n",
    "<log>",
    "visited <n>\n",
    "Part 2 best so far: <b>\n",
    "<log>trying <b>\n",
    "part 2: until now <n>\npart 2: until now <b>\n",
];
const NOISE_AFTER: &[&str] = &["", "elapsed <t>\n", "<t>\n", "visited <n> states\n", "done\n"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    OneMore,
    SevenMore,
    FarOff,
    TwiceIfOdd,
    Constant,
    NeverFinds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Well,
    HangsInPart2,
    CrashesInPart2,
    WaitsForAKey,
}

#[derive(Clone, Debug)]
struct Habits {
    /// What it prints up to the end of part 1, and after that.
    template: [String; 2],
    slips: PerPart<Slip>,
    end: End,
}

impl Slip {
    fn answer(self, n: u64, part: Part) -> i64 {
        let right = right(n, part) as i64;
        match self {
            Self::None => right,
            Self::OneMore => right + 1,
            Self::SevenMore => right + 7,
            Self::FarOff => right / 9 + 3,
            Self::TwiceIfOdd => right * (1 + n as i64 % 2),
            Self::Constant => squares::right(100, part) as i64,
            Self::NeverFinds => -1,
        }
    }

    fn cause(self) -> Option<&'static str> {
        match self {
            Self::OneMore => Some("one-more"),
            Self::TwiceIfOdd => Some("twice-if-odd"),
            _ => None,
        }
    }
}

impl Habits {
    fn new(template: &str, one: Slip, two: Slip) -> Self {
        Self {
            template: [template.into(), String::new()],
            slips: PerPart { one, two },
            end: End::Well,
        }
    }

    fn solver(&self) -> impl FnMut(Job<'_>) -> Output {
        let mut clock = 4000;
        solver(move |n, job| {
            clock += 137;
            let [first, second] = self.template.each_ref().map(|text| self.fill(text, n, clock));
            match self.end {
                End::Well => prints(first + &second),
                End::HangsInPart2 => hangs(first, job),
                End::CrashesInPart2 => crashes(first),
                End::WaitsForAKey => hangs(first + &second, job),
            }
        })
    }

    fn fill(&self, template: &str, n: u64, clock: u64) -> String {
        let grouped = |value: i64| match value {
            ..1000 => value.to_string(),
            _ => format!("{},{:03}", value / 1000, value % 1000),
        };
        let log = String::from_iter((0..3 + n % 7).map(|step| format!("trying {}\n", step * n)));
        let mut text = template.replace("<log>", &log).replace("<t>", &clock.to_string());
        text = text.replace("<n>", &(3 * n + 5).to_string());
        for (part, [given, in_groups, true_one]) in
            Part::BOTH.into_iter().zip([["<A>", "<A,>", "<a>"], ["<B>", "<B,>", "<b>"]])
        {
            let answer = self.slips[part].answer(n, part);
            text = text.replace(given, &answer.to_string()).replace(in_groups, &grouped(answer));
            text = text.replace(true_one, &right(n, part).to_string());
        }
        text
    }

    fn is_printed(&self, part: Part) -> bool {
        let is_whole = matches!(self.end, End::Well | End::WaitsForAKey);
        is_whole || (part == Part::One && self.template[0].contains("<A"))
    }
}

fn habits() -> impl Strategy<Value = Habits> {
    use {End::*, Slip::*};
    let slip = || {
        select(
            &[None, None, None, OneMore, SevenMore, FarOff, TwiceIfOdd, Constant, NeverFinds][..],
        )
    };
    let end = select(&[Well, Well, Well, HangsInPart2, CrashesInPart2, WaitsForAKey][..]);
    let noise = (select(NOISE_BEFORE), select(NOISE_BETWEEN), select(NOISE_AFTER));
    (select(STYLES), noise, slip(), slip(), end).prop_map(
        |([first, second], (before, between, after), one, two, end)| Habits {
            template: [format!("{before}{first}"), format!("{between}{second}{after}")],
            slips: PerPart { one, two },
            end,
        },
    )
}

/// What is false in `report`.
fn falsehoods(habits: &Habits, report: &Report) -> Vec<String> {
    let mut falsehoods = Vec::new();
    let is_labelled = !["steps: <A>", "takes <A>", "=<A>", "(<A>,"]
        .iter()
        .any(|style| habits.template.concat().contains(style));
    for part in Part::BOTH.into_iter().filter(|&part| habits.is_printed(part)) {
        let is_right = habits.slips[part] == Slip::None;
        match report.verdict(part).unwrap() {
            Verdict::Right if !is_right => falsehoods.push(format!("part {part} is called right")),
            Verdict::Wrong | Verdict::Missing if is_right => {
                falsehoods.push(format!("part {part} is blamed"));
            }
            // Among words and with no label, a value that never changes cannot be told from a heading.
            Verdict::Undecided | Verdict::Missing
                if habits.slips[part] == Slip::Constant && !is_labelled => {}
            Verdict::Missing if habits.slips[part] != Slip::NeverFinds => {
                falsehoods.push(format!("part {part} is called missing"));
            }
            Verdict::Undecided
                if report.findings.iter().all(|finding| finding.choices.is_empty()) =>
            {
                falsehoods.push(format!("part {part} is undecided with no question"));
            }
            _ => {}
        }
    }
    let false_causes =
        report.causes.iter().filter(|cause| Some(cause.name) != habits.slips[cause.part].cause());
    falsehoods.extend(
        false_causes.map(|cause| format!("{} is named in part {}", cause.name, cause.part)),
    );
    falsehoods
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, rng_seed: RngSeed::Fixed(32), ..ProptestConfig::default() })]

    #[test]
    fn no_verdict_and_no_cause_is_false(habits in habits()) {
        let report = judge(plan(), habits.solver());
        prop_assert_eq!(falsehoods(&habits, &report), [""; 0], "{}", verdicts(&report));
    }
}

#[test]
fn without_noise_there_is_no_question_whatever_the_slip() {
    let slips = [Slip::None, Slip::OneMore, Slip::FarOff];
    for (style, one, two) in itertools::iproduct!(STYLES, slips, slips) {
        let template = style.concat();
        // A count beside an answer may be the answer, and so may a wrong value with words of its own.
        let may_ask = template.contains("<n>")
            || (template.contains("The flat") && (one, two) != (Slip::None, Slip::None));
        let expected =
            [one, two].map(|slip| if slip == Slip::None { "right" } else { "wrong" }).join(" ");
        let found = verdicts(&judge(plan(), Habits::new(&template, one, two).solver()));
        assert!(
            found == expected || (may_ask && found.contains("undecided")),
            "{template} {one:?} {two:?}: {found}"
        );
    }
}

#[test]
fn a_value_that_could_be_meant_is_asked_about() {
    for (template, expected) in [
        ("<a>\n", "undecided undecided"),
        ("Part 1: <a>\nPart 2: <b>\nFinal answer: <B>\n", "right undecided"),
        ("<A>\nPart 2: <b>\n", "undecided right"),
    ] {
        assert_eq!(
            verdicts(&judge(plan(), Habits::new(template, Slip::FarOff, Slip::FarOff).solver())),
            expected,
            "{template}"
        );
    }
}

#[test]
fn one_value_is_for_the_part_that_the_user_names() {
    for (template, part, expected) in
        [("<a>\n", Part::Two, "- wrong"), ("<n> 111\n<log><a>\n", Part::One, "right -")]
    {
        let instructions = Instructions { only: Some(part), ..Instructions::default() };
        let report = judge(
            Plan { instructions, ..plan() },
            Habits::new(template, Slip::None, Slip::None).solver(),
        );
        assert_eq!(verdicts(&report), expected, "{template}");
    }
}

#[test]
fn labelled_answers_need_no_question_whatever_the_counts_and_clocks() {
    let template = "maze is <n> x 121\n<log>Part 1: <A>\nvisited <n>\n<log>Part 2: <B>\n<t>\n";
    let report = judge(plan(), Habits::new(template, Slip::None, Slip::OneMore).solver());
    assert_eq!((verdicts(&report).as_str(), causes(&report)), ("right wrong", vec!["one-more"]));
}

#[test]
fn one_part_is_read_alone() {
    for (template, expected) in [
        ("portals: 27\nPart 2: <B>", "missing right"),
        ("Part 1: <A>\nPart 2: todo\n", "right missing"),
        ("<log>Part 1: <A>\n", "right missing"),
        ("Part 1: <A>\nPart 2: 0\n", "right missing"),
    ] {
        let report = judge(plan(), Habits::new(template, Slip::None, Slip::None).solver());
        assert_eq!(verdicts(&report), expected, "{template}");
    }
}

/// It picks the line that has this value.
struct Picker(i64);

impl Audience for Picker {
    async fn ask(&mut self, _: Part, choices: &[Choice]) -> Option<usize> {
        let is_meant = |choice: &Choice| {
            choice.line.as_ref().is_some_and(|line| line[1] == self.0.to_string())
        };
        choices.iter().position(is_meant)
    }
}

#[test]
fn a_question_is_answered_by_a_key_or_by_its_flags() {
    for template in [
        "Part 1: <A>\nPart 2 best so far: <b>\nPart 2 final answer: <B>\n",
        "Part 1: <A>\npart 2: until now <n>\npart 2: until now <b>\n<B>\n",
        "<A>\n<b>\n<B>\n",
    ] {
        let habits = Habits::new(template, Slip::None, Slip::OneMore);
        let asked = judge(plan(), habits.solver());
        let finding = asked.findings.iter().find(|finding| !finding.choices.is_empty());
        let part = finding.unwrap().part;

        let mut picker = Picker(habits.slips[part].answer(OWN, part));
        let answered =
            pollster::block_on(aoc_diagnose::judge(plan(), &mut habits.solver(), &mut picker));
        let chosen =
            answered.findings.iter().find(|finding| finding.part == part).unwrap().chosen.clone();
        let mut instructions = Instructions::default();
        instructions.patterns[part] = Some(chosen.unwrap().to_string().parse().unwrap());
        let with_flags = judge(Plan { instructions, ..plan() }, habits.solver());

        let expected = if part == Part::One { Verdict::Right } else { Verdict::Wrong };
        assert_eq!(
            [answered.verdict(part), with_flags.verdict(part)],
            [Some(expected); 2],
            "{template}"
        );
    }
}
