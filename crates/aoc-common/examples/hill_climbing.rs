//! Hill Climbing Algorithm (Advent of Code 2022, day 12), on a map of our own or on a file.

use std::process::ExitCode;

use aoc_common::answer::Answer;
use aoc_common::grid::Grid;
use aoc_common::input::{self, InputError};
use aoc_common::search::bfs;

const SAMPLE: &str = "Sabcdefghijklm\naaaaaaaaaaaaan\nEzzyxwvutsrqpo\n";

fn height(square: char) -> u8 {
    match square {
        'S' => b'a',
        'E' => b'z',
        letter => letter as u8,
    }
}

/// Searches down from the summit, so that one search serves any number of starts.
fn steps_from(map: &Grid<char>, is_start: impl Fn(char) -> bool) -> Answer {
    let can_climb = |from: usize, to: usize| height(map[to]) <= height(map[from]) + 1;
    let below = |&to: &usize| map.neighbours(to).filter(move |&from| can_climb(from, to));
    let summit = map.cells().iter().position(|&square| square == 'E');
    let way = summit.and_then(|summit| bfs(summit, below, |&cell| is_start(map[cell])));
    way.map(|way| way.cost).into()
}

fn read_map() -> Result<Grid<char>, InputError> {
    let bytes = match std::env::args_os().nth(1) {
        Some(path) => input::load(path.as_ref())?,
        None => SAMPLE.into(),
    };
    let is_square = |&square: &char| matches!(square, 'a'..='z' | 'S' | 'E');
    Grid::parse(&input::decode(&bytes), |symbol| Some(symbol).filter(is_square))
}

fn main() -> ExitCode {
    match read_map() {
        Ok(map) => {
            println!("Part 1: {}", steps_from(&map, |square| square == 'S'));
            println!("Part 2: {}", steps_from(&map, |square| height(square) == b'a'));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}\nhelp: {}", error.help());
            ExitCode::FAILURE
        }
    }
}
