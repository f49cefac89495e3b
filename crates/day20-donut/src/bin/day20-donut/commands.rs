//! The commands that both days have.

use aoc_common::cli::commands::{Case, Draw, Examiner, Generate, Judge, Solve, Why};
use aoc_common::cli::{Failure, Inputs, OneInput, Outcome, Progress};
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{
    Answer, EXAMPLES, InputError, Maze, Part, Picture, Solver, probes, row_spans, subject,
};
use itertools::{Itertools, iproduct};

use crate::{Day20, maze, one_maze};

/// Part 1 is kept even if part 2 is an error.
pub(crate) fn solve(inputs: Inputs<Day20>, options: &Solve) -> Outcome {
    options.run_sources(inputs, |source, bytes, parts, report| {
        let maze = maze(source, bytes)?;
        report.notes = maze.notes().to_vec();
        let mut solver = Solver::new(&maze);
        let mut answers = parts.iter().map(|&part| solver.steps(part));
        answers.try_for_each(|steps| steps.map(|steps| report.answers.push(steps.into())))
    })
}

pub(crate) fn draw(input: OneInput<Day20>, part: Part, options: Draw) -> Outcome {
    let (maze, source) = one_maze(input)?;
    let picture = Progress::during("solving", || Picture::new(&maze, part));
    let picture = picture.map_err(|error| source.failure(error))?;
    options.run(|| picture.to_text(), || picture.to_canvas())
}

pub(crate) fn why(input: OneInput<Day20>, options: Why) -> Outcome {
    if let Answer::Text(text) = options.answer() {
        let help =
            "give your answer first, in digits alone or as none, hang or crash, and then the input";
        return Err(Failure::new(format!("`{text}` is not a number of steps"), help));
    }
    let (maze, source) = one_maze(input)?;
    options.run_parts("day20-donut judge --reads YOUR_INPUT_FILE -- YOUR COMMAND", |part, given| {
        day20_donut::why(&maze, part, given).map_err(|error| source.failure(error))
    })
}

pub(crate) fn generate(
    options: &Generate,
    kind: Kind,
    size: Option<(usize, usize)>,
    pairs: Option<usize>,
) -> Outcome {
    let recipe = Recipe::new(kind, size, pairs).map_err(Failure::Request)?;
    if options.prints_several() {
        let cause = "several mazes cannot share standard output";
        return Err(Failure::new(cause, "name a folder with -o DIR"));
    }
    let make = |seed: u64| case(&recipe.generate(seed)?);
    options.run_replacing(|seed, _| make(seed).map_err(Failure::Request), remake)
}

/// The case whose input is `text`, if any options give that for `seed`.
fn remake(seed: u64, text: &str) -> Option<Case> {
    let old: Maze = text.parse().ok()?;
    let size = (old.width(), old.height());
    let pairs = old.portals().len() / 2 - 1;
    let recipes = iproduct!(Kind::ALL, [Some(size), None])
        .flat_map(|(&kind, size)| Recipe::new(kind, size, Some(pairs)));
    let mut mazes = recipes.flat_map(|recipe| recipe.generate(seed));
    case(&mazes.find(|maze| maze.to_string() == text)?).ok()
}

pub(crate) fn case(maze: &Maze) -> Result<Case, InputError> {
    let mut solver = Solver::new(maze);
    let answers = Part::BOTH.into_iter().map(|part| solver.steps(part).map(Answer::from));
    Ok(Case { input: maze.to_string(), answers: answers.collect::<Result<_, _>>()? })
}

/// Each other kind comes in these sizes. Small ones are easier to debug.
const SIZES: [(usize, usize); 4] = [(35, 27), (41, 49), (75, 61), (121, 121)];
/// Wider, higher and square, as the site's mazes are. Each comes with and without a reversed pair.
const SITE_SIZES: [(usize, usize); 3] = [(135, 109), (107, 125), (121, 121)];

pub(crate) fn judge(options: Judge) -> Outcome {
    let read = |input: &[u8]| Maze::parse(input).map(subject);
    let built_in = || built_in_cases().map_err(Failure::Request);
    options.with_row_spans(row_spans).examine(built_in, Examiner { read, probes })
}

fn built_in_cases() -> Result<Vec<(String, Case)>, InputError> {
    let mut cases = Vec::new();
    let mut seeds = 1..;
    for (size, is_reversed) in iproduct!(SITE_SIZES, [true, false]) {
        let recipe = Recipe::new(Kind::Site, Some(size), None)?;
        let mut mazes = seeds.by_ref().filter_map(|seed| Some((seed, recipe.generate(seed).ok()?)));
        if let Some((seed, maze)) = mazes.find(|(_, maze)| has_reversed_pair(maze) == is_reversed) {
            cases.push((format!("site/{seed}"), case(&maze)?));
        }
    }
    for (example, number) in EXAMPLES.into_iter().zip(1..) {
        cases.push((format!("example/{number}"), case(&example.parse()?)?));
    }
    let others = Kind::ALL.iter().filter(|&&kind| kind != Kind::Site);
    for (&kind, (size, seed)) in iproduct!(others, SIZES.into_iter().zip(1..)) {
        let maze = Recipe::new(kind, Some(size), None)?.generate(seed)?;
        cases.push((format!("{kind}/{seed}"), case(&maze)?));
    }
    Ok(cases)
}

fn has_reversed_pair(maze: &Maze) -> bool {
    let labels = maze.portals().iter().map(|portal| portal.label.letters()).unique();
    !labels.map(|[first, second]| (first.min(second), first.max(second))).all_unique()
}
