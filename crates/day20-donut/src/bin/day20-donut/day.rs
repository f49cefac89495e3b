//! What the shared command line and `judge` need to know about this day.

use aoc_common::cli::{Failure, Naming, OneInput, Progress, Puzzle, Source, output};
use aoc_diagnose::{Case, Origin};
use aoc_judge::{Day, Placement};
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{EXAMPLES, InputError, InputErrorKind, Maze, Part, ReadOptions, Solver};
use itertools::{Itertools, iproduct};

/// Wider, higher and square, as the site's mazes are. Each comes with and without a reversed pair.
const SITE_SIZES: [(usize, usize); 3] = [(135, 109), (107, 125), (121, 121)];
/// The warps of part 1 and part 2, which are the same in all of the site's mazes.
const SITE_WARPS: [usize; 2] = [10, 120];
/// Each other kind comes in these sizes.
const OTHER_SIZES: [(usize, usize); 3] = [(35, 27), (41, 49), (75, 61)];
/// How many of the tiny mazes are cases too.
const TINY_CASES: usize = 16;

/// The options for reading a maze.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Day20 {
    /// The Nth maze of a file that holds several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    maze: Option<u32>,
    /// Take a maze that seems to be a damaged copy, as it stands
    #[arg(long)]
    as_is: bool,
}

impl Day20 {
    pub(crate) fn options(self) -> ReadOptions {
        ReadOptions { pick: self.maze.map(|number| number as usize - 1), as_is: self.as_is }
    }

    /// Fails if the user's own `maze` seems damaged, unless they have said to take it as it is.
    pub(crate) fn check_copy(self, maze: &Maze) -> Result<(), InputError> {
        if self.as_is { Ok(()) } else { maze.check_copy() }
    }
}

/// The input of a command that reads just one maze.
#[derive(clap::Args)]
pub(crate) struct OneMaze {
    #[command(flatten)]
    input: OneInput<Day20>,
    #[command(flatten)]
    pub(crate) day: Day20,
}

impl OneMaze {
    /// Reads the maze, and says what that had to repair.
    pub(crate) fn read(self, naming: Naming) -> Result<(Maze, Source), Failure> {
        let source = self.input.source(naming)?;
        let bytes = source.load().map_err(|error| source.failure(error))?;
        let maze = Progress::during("reading", || Maze::parse_with(&bytes, self.day.options()));
        let maze = maze.map_err(|error| source.failure(error))?;
        for note in maze.notes() {
            output::note(note);
        }
        Ok((maze, source))
    }
}

impl Puzzle for Day20 {
    const OWN_INPUT: &str = "inputs/day20.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &EXAMPLES;
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[
        (InputErrorKind::OnlyPartOne, "or ask only for part 1 with -p 1"),
        (InputErrorKind::Several, "or pick one with --maze N"),
        (InputErrorKind::LostLine, "or, if the maze is meant to be so, add --as-is"),
    ];
}

impl Day for Day20 {
    type Input = Maze;

    const PROGRAM: &str = "day20-donut";
    const DATE: (u32, u32) = (2019, 20);

    fn read(&self, bytes: &[u8]) -> Result<Maze, InputError> {
        Maze::parse_with(bytes, ReadOptions { pick: None, ..self.options() })
    }

    fn inputs_in(&self, text: &str) -> Vec<Placement> {
        let mazes = Maze::rows_in(text);
        let has_several = mazes.len() > 1;
        let numbered = mazes.into_iter().zip(1..);
        let picked = numbered
            .filter(|&(_, number)| self.maze.is_none_or(|wanted| wanted as usize == number));
        picked
            .map(|(spans, number)| Placement::Rows { spans, number: has_several.then_some(number) })
            .collect()
    }

    fn is_like_the_sites(maze: &Maze) -> bool {
        let warps = |part: Part| Some(Solver::new(maze).route(part).ok()??.warps());
        maze.pairs() == Kind::Site.min_pairs() && Part::BOTH.map(warps) == SITE_WARPS.map(Some)
    }

    fn site_cases() -> Vec<Case<Maze>> {
        let mut cases = Vec::new();
        let mut seeds = 1..;
        for (size, wants_reversed) in iproduct!(SITE_SIZES, [true, false]) {
            let mut mazes = seeds.by_ref().map(|seed| (seed, generated(Kind::Site, size, seed)));
            if let Some((seed, maze)) =
                mazes.find(|(_, it)| has_reversed_pair(it) == wants_reversed)
            {
                cases.push(Case::new(format!("site/{seed}"), Origin::Site, maze));
            }
        }
        cases
    }

    fn other_cases() -> Vec<Case<Maze>> {
        let mut cases = Vec::new();
        for (example, number) in EXAMPLES.into_iter().flat_map(str::parse).zip(1..) {
            cases.push(Case::new(format!("example/{number}"), Origin::Example, example));
        }
        let kinds = Kind::ALL.iter().filter(|&&kind| kind != Kind::Site);
        for ((size, seed), &kind) in iproduct!(OTHER_SIZES.into_iter().zip(1..), kinds) {
            cases.push(Case::new(
                format!("{kind}/{seed}"),
                Origin::Beyond,
                generated(kind, size, seed),
            ));
        }
        for (probe, number) in Case::probes().take(TINY_CASES).zip(1..) {
            cases.push(Case { name: format!("tiny/{number}"), origin: Origin::Beyond, ..probe });
        }
        cases
    }
}

fn generated(kind: Kind, size: (usize, usize), seed: u64) -> Maze {
    let maze = Recipe::new(kind, Some(size), None).and_then(|recipe| recipe.generate(seed));
    maze.expect("every kind can be made in the sizes above")
}

fn has_reversed_pair(maze: &Maze) -> bool {
    let labels = maze.portals().iter().map(|portal| portal.label.letters()).unique();
    !labels.map(|[first, second]| (first.min(second), first.max(second))).all_unique()
}
