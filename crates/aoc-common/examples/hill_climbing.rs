//! Hill Climbing Algorithm (Advent of Code 2022, day 12), on a map of our own or on a file.

use aoc_common::answer::Answer;
use aoc_common::grid::Grid;
use aoc_common::input::{self, InputError};
use aoc_common::search::Bfs;

const SAMPLE: &str = "Sabcdefghijklm\naaaaaaaaaaaaan\nEzzyxwvutsrqpo\n";

fn height(square: char) -> u8 {
    match square {
        'S' => b'a',
        'E' => b'z',
        letter => letter as u8,
    }
}

/// Searches down from the summit, so that one search serves any number of starts.
fn steps_from(map: &Grid<char>, is_start: impl Fn(char) -> bool) -> Option<u64> {
    let summit = map.cells().iter().position(|&square| square == 'E')?;
    let can_climb = |from: usize, to: usize| height(map[to]) <= height(map[from]) + 1;
    let below = |to| map.neighbours(to).filter(move |&from| can_climb(from, to));
    let found = Bfs::default().search(summit, below, |cell| is_start(map[cell]))?;
    Some(found.steps as u64)
}

fn main() -> Result<(), InputError> {
    let bytes = match std::env::args_os().nth(1) {
        Some(path) => input::load(path.as_ref())?,
        None => SAMPLE.into(),
    };
    let is_square = |&square: &char| matches!(square, 'a'..='z' | 'S' | 'E');
    let map = Grid::parse(&input::decode(&bytes), |symbol| Some(symbol).filter(is_square))?;
    println!("Part 1: {}", Answer::from(steps_from(&map, |square| square == 'S')));
    println!("Part 2: {}", Answer::from(steps_from(&map, |square| height(square) == b'a')));
    Ok(())
}
