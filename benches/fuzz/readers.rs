//! Both readers on any bytes: they never panic, and what they read holds up.

#![no_main]

use day17_vault::Passcodes;
use day20_donut::{Maze, Part, Solver, reference};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for passcode in Passcodes::read(bytes).into_iter().flatten().flatten() {
        assert!(!passcode.as_str().contains(|symbol: char| symbol.is_control()));
    }
    for maze in [Maze::parse(bytes), Maze::parse_nth(bytes, 1)].into_iter().flatten() {
        let clean = maze.to_string();
        assert_eq!(clean.parse::<Maze>().map(|again| again.to_string()), Ok(clean));
        let mut solver = Solver::new(&maze);
        assert_eq!(solver.steps(Part::One), Ok(reference::steps(&maze, Part::One, 0)));
        if let (Ok(exact), Some(capped)) =
            (solver.steps(Part::Two), reference::steps(&maze, Part::Two, 3))
        {
            assert!(exact.is_some_and(|exact| exact <= capped));
        }
    }
});
