//! Explaining wrong answers, and why there is none.
//!
//! [`mistakes`] lists each mistake as a change to a [`flawed`] solver, whose [`search`] says what
//! it would print.

mod edits;
mod flawed;
mod mistakes;
mod no_path;
mod search;
mod working;

use aoc_common::answer::{Answer, Checkpoint, Diagnosis, Part};
use aoc_common::diagnose::{self, Experiment, Flaw, Prediction, Subject, Working};
use aoc_common::grid::Direction;
use aoc_common::input::InputError;
use aoc_common::text::listed;
use flawed::Flawed;
use itertools::{Itertools, iproduct};
use mistakes::MISTAKES;
pub use no_path::NoPath;
use rustc_hash::FxHashMap;
use search::Search;
use working::working;

use crate::fast::Floors;
use crate::generate::PROBES;
use crate::model::{END, START};
use crate::{Maze, Side, Solver};

/// How much the checkpoints list.
const FIRST_LEGS: usize = 3;
const MAX_LABELS: usize = 12;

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
        let maze = &self.maze;
        let mut traps = Vec::new();
        let labels = maze.portals().iter().map(|end| end.label).sorted().dedup().collect_vec();
        let mirrored =
            labels.iter().filter(|&&it| it < it.reversed() && labels.contains(&it.reversed()));
        let pairs = listed(mirrored.map(|label| format!("{label}/{}", label.reversed())), 4);
        if !pairs.is_empty() {
            let fact = "A label and its reverse are different portals";
            traps.push(format!("{fact}: {pairs}. Do not sort their letters."));
        }
        if maze.provenance.is_ragged {
            traps.push("The lines are ragged: they differ in length. Do not take the maze's width from one of them.".into());
        }
        let doubt = "Your solver may not read the file as it was read here";
        traps.extend(maze.notes().iter().map(|note| format!("{doubt}: {note}.")));
        traps.push("Spaces before the first line belong to the maze. Do not trim the text.".into());
        traps
    }

    fn checkpoints(&mut self, part: Part) -> Vec<Checkpoint> {
        let maze = &self.maze;
        let size = format!("{} columns and {} lines, with the labels", maze.width(), maze.height());
        let mut facts = vec![Checkpoint::new("size", size)];
        for end in [START, END].map(|number| maze.portals()[number]) {
            let line = end.tile.y + 1;
            let column = end.tile.x + 1;
            let place = format!("line {line}, column {column}, counted from 1");
            facts.push(Checkpoint::new(end.to_string(), place));
        }
        facts
            .extend(iproduct!([Side::Outer, Side::Inner], Direction::ALL).map(|it| edge(maze, it)));
        let Ok(Some(route)) = Solver::new(maze).route(part) else { return facts };
        // The last walk is left out, lest the legs add up to the answer.
        for (leg, nth) in route.legs().take(FIRST_LEGS.min(2 * route.warps())).zip(1..) {
            facts.push(Checkpoint::new(format!("part {part}, leg {nth}"), leg));
        }
        facts.push(Checkpoint::new("warps", route.warps()));
        let depth = Checkpoint::new("deepest level", route.max_level());
        facts.extend((part == Part::Two).then_some(depth));
        facts
    }

    fn notes(&self) -> &[String] {
        self.maze.notes()
    }

    fn size(&self) -> (bool, usize) {
        let maze = &self.maze;
        let cells = self.maze.width() * self.maze.height();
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

/// The outer edge whose labels face this way.
fn edge_name(facing: Direction) -> &'static str {
    ["top", "bottom", "left", "right"][facing as usize]
}

/// The labels of one of the eight edges, in reading order.
fn edge(maze: &Maze, (side, edge): (Side, Direction)) -> Checkpoint {
    let facing = if side == Side::Outer { edge } else { edge.opposite() };
    let portals = maze.portals().iter().filter(|end| (end.side, end.facing) == (side, facing));
    let labels = portals.sorted_by_key(|end| (end.tile.y, end.tile.x)).map(|end| end.label);
    let labels = if labels.len() == 0 { "none".into() } else { listed(labels, MAX_LABELS) };
    Checkpoint::new(format!("{side} {}", edge_name(edge)), labels)
}
