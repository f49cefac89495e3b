//! Hill Climbing Algorithm (Advent of Code 2022, day 12), on a map of our own or on a file.

use std::process::ExitCode;

use aoc_common::answer::{Answer, Part};
use aoc_common::cli::{Puzzle, commands};
use aoc_common::grid::Grid;
use aoc_common::input::InputError;
use aoc_common::search::bfs;

struct Day12;

impl Puzzle for Day12 {
    const OWN_INPUT: &str = "inputs/day12.txt";
    const SAMPLE: &str = "Sabcdefghijklm\naaaaaaaaaaaaan\nEzzyxwvutsrqpo\n";
    const EXAMPLES: &[&str] = &[Self::SAMPLE];
}

fn main() -> ExitCode {
    commands::solve::<Day12>(fewest_steps)
}

fn height(square: char) -> u8 {
    match square {
        'S' => b'a',
        'E' => b'z',
        letter => letter as u8,
    }
}

/// Searches down from the summit, so that one search serves any number of starts.
fn fewest_steps(text: &str, part: Part) -> Result<Answer, InputError> {
    let map =
        Grid::parse(text, |square| matches!(square, 'a'..='z' | 'S' | 'E').then_some(square))?;
    let summit = map.cells().iter().position(|&square| square == 'E');
    let summit = summit.ok_or_else(|| InputError::new("the map has no `E`", "copy all of it"))?;

    let can_climb = |from: usize, to: usize| height(map[to]) <= height(map[from]) + 1;
    let below = |&to: &usize| map.neighbours(to).filter(move |&from| can_climb(from, to));
    let is_start = |&cell: &usize| map[cell] == 'S' || (part == Part::Two && map[cell] == 'a');
    Ok(bfs(summit, below, is_start).map(|way| way.cost).into())
}
