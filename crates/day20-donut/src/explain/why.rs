//! A maze as the subject of a diagnosis.

use aoc_common::answer::{Answer, Checkpoint, Diagnosis, Part};
use aoc_common::diagnose::{self, Experiment, Flaw, Prediction, Subject, Working};
use aoc_common::input::InputError;
use rustc_hash::FxHashMap;

use super::flawed::Flawed;
use super::hints;
use super::mistakes::MISTAKES;
use super::search::Search;
use super::working::working;
use crate::fast::Floors;
use crate::generate::PROBES;
use crate::{Maze, Solver};

/// Tries each known mistake and each pair of them, and reports those that give exactly `given`.
///
/// # Errors
/// In part 2, if a pair has both ends on the same edge.
///
/// ```
/// use day20_donut::{Answer, Part};
///
/// let maze = day20_donut::EXAMPLES[2].parse()?;
/// let diagnosis = day20_donut::why(&maze, Part::Two, Answer::Number(364))?;
/// assert_eq!(diagnosis.causes, ["free-warps"]);
/// # Ok::<(), day20_donut::InputError>(())
/// ```
pub fn why(maze: &Maze, part: Part, given: Answer) -> Result<Diagnosis, InputError> {
    diagnose::why(&mut *subject(maze.clone()), part, given)
        .ok_or_else(|| maze.same_edge.clone().expect("nothing else leaves a part without meaning"))
}

/// `maze`, ready to be solved with mistakes.
pub fn subject(maze: Maze) -> Box<dyn Subject> {
    let (right, searched) = Default::default();
    Box::new(Examined { floors: Floors::new(&maze), maze, right, searched, work: 0 })
}

/// Small mazes to try a solver on, the most telling first.
pub fn probes() -> Vec<Box<dyn Subject>> {
    PROBES.iter().cloned().map(subject).collect()
}

struct Examined {
    maze: Maze,
    floors: Floors,
    right: FxHashMap<Part, Option<Answer>>,
    /// Solvers that differ only in their `extra` share a search.
    searched: FxHashMap<(Flawed, Option<Answer>), Prediction>,
    work: u64,
}

impl Subject for Examined {
    fn text(&self) -> String {
        self.maze.to_string()
    }

    fn flaws(&self) -> &'static [Flaw] {
        MISTAKES.flaws()
    }

    fn right(&mut self, part: Part) -> Option<Answer> {
        let solve = || Solver::new(&self.maze).steps(part).ok().map(Answer::from);
        self.right.entry(part).or_insert_with(solve).clone()
    }

    fn predict(&mut self, flaws: &[usize], part: Part, given: Option<&Answer>) -> Prediction {
        let mut solver = MISTAKES.apply(flaws, Flawed::new(part));
        let extra = std::mem::take(&mut solver.extra);
        if solver.garbles.take().is_some_and(|garbling| garbling.harms(&self.maze)) {
            return Prediction::Anything;
        }
        let prediction = if solver == Flawed::new(solver.part) {
            let right = self.right(solver.part).filter(|answer| *answer != Answer::NoPath);
            right.map_or(Prediction::NoPath, |answer| Prediction::OneOf(vec![answer]))
        } else {
            let entry = self.searched.entry((solver, given.cloned()));
            let search = entry.or_insert_with_key(|(solver, _)| {
                let mut search = Search::new(solver, &self.maze, &mut self.floors);
                let prediction = search.predict(given);
                self.work += search.moves;
                prediction
            });
            search.clone()
        };
        let Prediction::OneOf(answers) = prediction else { return prediction };
        let counts = answers.iter().filter_map(|answer| answer.number()?.checked_add_signed(extra));
        Prediction::OneOf(counts.map(Answer::Number).collect())
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn twin(&self, flaw: usize) -> Option<String> {
        MISTAKES.apply(&[flaw], Flawed::new(Part::One)).garbles?.twin(&self.maze)
    }

    fn traps(&mut self, _: Part, _: &Answer) -> Vec<String> {
        hints::traps(&self.maze)
    }

    fn checkpoints(&mut self, part: Part) -> Vec<Checkpoint> {
        hints::checkpoints(&self.maze, part)
    }

    fn notes(&self) -> &[String] {
        self.maze.notes()
    }

    fn size(&self) -> (bool, usize) {
        let (maze, cells) = (&self.maze, self.maze.width() * self.maze.height());
        let has_odd_labels = maze.relabelled().is_none_or(|plain| plain.portals != maze.portals);
        let open = maze.tiles.open.iter().count();
        let size = 1000 * maze.pairs() + cells + open + usize::from(has_odd_labels);
        (maze.pairs() > 3 || cells > 21 * 21, size)
    }

    fn cut_down(&self) -> Vec<Box<dyn Subject>> {
        self.maze.cuts().into_iter().map(subject).collect()
    }

    fn experiments(&self) -> Vec<Experiment> {
        self.maze.experiments()
    }

    fn working(&self, part: Part, given: Option<&Answer>) -> Working {
        working(&self.maze, part, given)
    }
}
