//! Explaining wrong answers, and why there is none.
//!
//! [`mistakes`] lists each mistake as a change to the [`rules`] or to a solver's [`habits`], and
//! [`predictions`] says what such a solver would print.
//! A solver is judged on the [`cases`]. [`cuts`] and [`experiments`] change a maze, to shrink a
//! failure and to learn what it depends on.

mod cases;
mod cuts;
mod depth;
mod edits;
mod experiments;
mod garbling;
mod habits;
mod hints;
mod miscounts;
mod mistakes;
mod no_path;
mod predictions;
mod rewiring;
mod rules;
mod study;
mod working;

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use aoc_diagnose::{
    AnswerKind, Case, Diagnosis, Embedding, Experiment, Mistake, PuzzleInput, Size, Variant,
    Vocabulary, Working,
};
pub use no_path::NoPath;
pub use study::Study;

use crate::generate::PROBES;
use crate::{Maze, ReadOptions, Solver};

/// A maze up to this size can be traced by hand.
const TINY_PAIRS: usize = 3;
const TINY_CELLS: usize = 21 * 21;

/// Tries each known mistake, and reports those that give exactly `given`.
///
/// # Errors
/// In part 2, if a pair has both ends on the same edge.
///
/// ```
/// use day20_donut::{Answer, Part};
///
/// let maze = day20_donut::EXAMPLES[2].parse()?;
/// let diagnosis = day20_donut::why(&maze, Part::Two, Answer::Number(364))?;
/// assert_eq!(diagnosis.matches[0].name, "free-warps");
/// # Ok::<(), day20_donut::InputError>(())
/// ```
pub fn why(maze: &Maze, part: Part, given: Answer) -> Result<Diagnosis, InputError> {
    maze.check_has_meaning(part)?;
    Ok(aoc_diagnose::why(maze, part, given).expect("the part has a meaning"))
}

impl PuzzleInput for Maze {
    type Study = Study;

    const VOCABULARY: Vocabulary = Vocabulary::plain(AnswerKind::Steps);
    const EXAMPLES: &'static [&'static str] = &crate::EXAMPLES;
    const MISTAKES: &'static [Mistake<Study>] = mistakes::ALL;

    fn read(bytes: &[u8], as_is: bool) -> Result<Self, InputError> {
        Self::parse_with(bytes, ReadOptions { pick: None, as_is })
    }

    fn check_own(&self) -> Result<(), InputError> {
        self.check_copy()
    }

    fn check_has_meaning(&self, part: Part) -> Result<(), InputError> {
        Self::check_has_meaning(self, part)
    }

    fn find_in(text: &str) -> Vec<Embedding> {
        Self::rows_in(text).into_iter().map(Embedding::Rows).collect()
    }

    fn is_like_the_sites(&self) -> bool {
        cases::is_like_the_sites(self)
    }

    fn site_cases() -> Vec<Case<Self>> {
        cases::site_cases()
    }

    fn other_cases() -> Vec<Case<Self>> {
        cases::other_cases()
    }

    fn probes() -> &'static [Self] {
        &PROBES
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn right_answers(&self, part: Part) -> Vec<Answer> {
        Solver::new(self).steps(part).into_iter().map(Answer::from).collect()
    }

    fn size(&self) -> Size {
        let cells = self.width() * self.height();
        let open_tiles = self.tiles.open.iter().count();
        let has_plain_labels =
            self.with_plain_labels().is_some_and(|plain| plain.portals == self.portals);
        // A pair fewer helps a reader more than any number of rows does.
        let measure = 1000 * self.pairs() + cells + open_tiles + usize::from(!has_plain_labels);
        if self.pairs() <= TINY_PAIRS && cells <= TINY_CELLS {
            Size::Tiny(measure)
        } else {
            Size::Large(measure)
        }
    }

    fn study(&self) -> Study {
        Study::new(self.clone())
    }

    fn smaller(&self) -> Vec<Self> {
        cuts::all(self)
    }

    fn experiments(&self) -> Vec<Experiment<Self>> {
        experiments::all(self)
    }

    fn miscounts(&self, part: Part) -> Vec<Variant> {
        miscounts::all(&self.study(), part)
    }

    fn working(&self, part: Part, given: Option<&Answer>) -> Working {
        working::working(self, part, given)
    }
}
