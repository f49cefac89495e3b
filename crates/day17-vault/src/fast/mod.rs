//! The fast solver.
//!
//! A room's doors depend on the whole path to it, so no state is ever met twice: the search is a
//! tree, and needs no visited set. It goes level by level, because all paths of a level are equally
//! long and can share SIMD lanes. It needs no cap either: the number of live paths shrinks by a
//! factor of 0.996 a step on average, so the tree dies out.

mod frontier;
mod md5;
mod packed;

use std::ops::ControlFlow;

use aoc_common::answer::{Answer, Part};
use aoc_common::search::by_level;
use frontier::{Generation, LivePaths, Moves};
pub use md5::{Backend, BackendError};
use md5::{Engine, Job};

use crate::{Answers, Passcode, Path};

/// The rooms under one passcode. Each method runs one search.
#[derive(Clone, Copy, Debug)]
pub struct Vault<'a> {
    passcode: &'a Passcode,
    backend: Backend,
}

impl<'a> Vault<'a> {
    /// Searches with the fastest backend.
    pub fn new(passcode: &'a Passcode) -> Self {
        Self::with_backend(passcode, Backend::default())
    }

    /// Searches with `backend`.
    pub fn with_backend(passcode: &'a Passcode, backend: Backend) -> Self {
        Self { passcode, backend }
    }

    /// Part 1 alone, which stops at the first arrival.
    pub fn shortest(self) -> Option<Path> {
        self.all_shortest().into_iter().next()
    }

    /// The paths that tie for shortest, in `UDLR` order.
    pub(crate) fn all_shortest(self) -> Vec<Path> {
        let mut shortest = Vec::new();
        self.search(&mut |_, level| {
            if !level.has_arrivals() {
                return ControlFlow::Continue(());
            }
            shortest = level.arrivals();
            ControlFlow::Break(())
        });
        shortest
    }

    /// Part 2 alone.
    pub fn longest(self) -> Option<usize> {
        let mut longest = None;
        self.for_each_level(|length, level| {
            level.forget_moves();
            if level.has_arrivals() {
                longest = Some(length);
            }
        });
        longest
    }

    /// Both parts, or `None` if no path reaches the vault.
    pub fn solve(self) -> Option<Answers> {
        let mut shortest = None;
        let mut longest = 0;
        self.for_each_level(|length, level| {
            if level.has_arrivals() {
                longest = length;
                if shortest.is_none() {
                    shortest = level.arrivals().into_iter().next();
                    level.forget_moves();
                }
            }
        });
        Some(Answers { shortest: shortest?, longest })
    }

    /// The answers to `parts`, from no more work than those need.
    pub fn answers(self, parts: &[Part]) -> Vec<Answer> {
        let as_text = |path: &Path| Answer::Text(path.to_string());
        let as_number = |steps: usize| Answer::Number(steps as u64);
        match parts {
            [Part::One] => vec![self.shortest().as_ref().map_or(Answer::NoPath, as_text)],
            [Part::Two] => vec![self.longest().map_or(Answer::NoPath, as_number)],
            _ => {
                let both = self.solve();
                let answer = |part: &Part| match (&both, part) {
                    (Some(both), Part::One) => as_text(&both.shortest),
                    (Some(both), Part::Two) => as_number(both.longest),
                    (None, _) => Answer::NoPath,
                };
                parts.iter().map(answer).collect()
            }
        }
    }

    /// The length of every path to the vault, in rising order.
    pub(crate) fn path_lengths(self) -> Vec<usize> {
        let mut lengths = Vec::new();
        self.for_each_level(|length, level| {
            level.forget_moves();
            lengths.resize(lengths.len() + level.count_arrivals(), length);
        });
        lengths
    }

    /// How many rooms a solver must hash: all but those in the vault.
    pub(crate) fn hashes(self) -> usize {
        let mut hashes = 0;
        self.for_each_level(|_, level| {
            level.forget_moves();
            hashes += level.width() - level.count_arrivals();
        });
        hashes
    }

    /// Every path to the vault: shortest first, ties in `UDLR` order.
    pub fn paths(self) -> Vec<Path> {
        let mut paths = Vec::new();
        self.for_each_level(|_, level| paths.extend(level.arrivals()));
        paths
    }

    /// Of the longest paths, the first in `UDLR` order.
    pub fn longest_path(self) -> Option<Path> {
        let mut last = None;
        let moves = self.for_each_level(|length, level| {
            if let Some(path) = level.first_arrival() {
                last = Some((length, path));
            }
        });
        last.map(|(length, path)| moves.spell(length, path))
    }

    /// The path behind the answer to `part`: the shortest for part 1, and the longest for part 2.
    pub fn path_for(self, part: Part) -> Option<Path> {
        match part {
            Part::One => self.shortest(),
            Part::Two => self.longest_path(),
        }
    }

    /// How many paths there are of length 0, 1, 2 and so on, until none is left. A path that
    /// enters the vault counts at that length for the last time.
    pub fn live_paths(self) -> Vec<usize> {
        let mut widths = Vec::new();
        self.for_each_level(|_, level| widths.push(level.width()));
        widths
    }

    fn for_each_level(self, mut visit: impl FnMut(usize, &mut dyn Generation)) -> Moves {
        self.search(&mut |length, level| {
            visit(length, level);
            ControlFlow::Continue(())
        })
    }

    fn search(self, visit: &mut Visitor<'_>) -> Moves {
        self.backend.run(Search { passcodes: &[self.passcode.as_str().as_bytes()], visit })
    }
}

/// The first of some equally long passcodes that has a path of `steps` or more. Most trees are too
/// narrow to fill the lanes, so searching them as one makes a long hunt twice as fast.
pub(crate) fn first_reaching(passcodes: &[&[u8]], steps: usize) -> Option<usize> {
    let mut first = None;
    let visit = &mut |length: usize, level: &mut dyn Generation| {
        if length >= steps && level.has_arrivals() {
            first = first.into_iter().chain(level.first_to_arrive()).min();
        }
        ControlFlow::Continue(())
    };
    Backend::default().run(Search { passcodes, visit });
    first
}

/// Called once a level. It is `dyn` so that the search is compiled only once for each backend.
type Visitor<'a> = dyn FnMut(usize, &mut dyn Generation) -> ControlFlow<()> + 'a;

struct Search<'a, 'v> {
    passcodes: &'a [&'a [u8]],
    visit: &'a mut Visitor<'v>,
}

impl Job for Search<'_, '_> {
    type Output = Moves;

    fn run<S: Engine>(self, simd: S) -> Moves {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut paths = LivePaths::new(simd, self.passcodes);
                by_level(
                    &mut paths,
                    #[inline(always)]
                    |length, frontier| {
                        (self.visit)(length, frontier)?;
                        frontier.advance();
                        ControlFlow::Continue(())
                    },
                );
                paths.into_moves()
            },
        )
    }
}
