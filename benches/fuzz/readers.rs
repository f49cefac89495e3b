//! Both readers on any bytes: they never panic, and what they read holds up.

#![no_main]

use day17_vault::Passcodes;
use day20_donut::{Maze, Part, ReadOptions, Solver, reference};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for passcode in Passcodes::read(bytes).into_iter().flatten().flatten() {
        assert!(!passcode.as_str().contains(|symbol: char| symbol.is_control()));
    }
    let as_is = ReadOptions { pick: None, as_is: true };
    let second = ReadOptions { pick: Some(1), as_is: false };
    for maze in [as_is, second].into_iter().flat_map(|options| Maze::parse_with(bytes, options)) {
        let clean = maze.to_string();
        let again = Maze::parse_with(clean.as_bytes(), as_is);
        assert_eq!(again.map(|again| again.to_string()), Ok(clean));
        let mut solver = Solver::new(&maze);
        assert_eq!(solver.steps(Part::One), Ok(reference::steps(&maze, Part::One, 0)));
        if let (Ok(exact), Some(capped)) =
            (solver.steps(Part::Two), reference::steps(&maze, Part::Two, 3))
        {
            assert!(exact.is_some_and(|exact| exact <= capped));
        }
    }
});
