//! This test program as a binary for day 20.

use std::io::Write;
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

use aoc_common::answer::Part;
use aoc_common::cli::{Puzzle, Status};
use aoc_judge::{Compare, Day, Judge};
use day20_donut::{EXAMPLES, Maze, Solver};

use crate::faulty::Faulty;

#[derive(Clone)]
struct Donut;

impl Puzzle for Donut {
    const OWN_INPUT: &str = "input.txt";
    const SAMPLE: &str = crate::SAMPLE;
    const EXAMPLES: &[&str] = &EXAMPLES;
}

impl Day for Donut {
    type Input = Maze;

    const PROGRAM: &str = "donut";
    const DATE: (u32, u32) = (2019, 20);
}

#[derive(clap::Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Without it, standard input is solved.
    file: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    Judge(Box<Judge>),
    Compare(Box<Compare>),
    /// Solves `input.txt` with these faults.
    Faulty {
        faults: String,
    },
    /// Sends standard input to this address.
    Submit {
        address: String,
    },
}

pub(crate) fn main() -> ExitCode {
    aoc_common::cli::main(|arguments: Arguments| {
        match arguments.command {
            Some(Command::Judge(options)) => return options.run(&Donut),
            Some(Command::Compare(options)) => return options.run::<Donut>(),
            Some(Command::Faulty { faults }) => {
                let solver = Faulty::new(&faults, &fs::read_to_string("input.txt").unwrap());
                println!("Star 1: {:?} in 3 ms", solver.solve(false));
                println!("Star 2: {:?} in 3 ms", solver.solve(true));
            }
            Some(Command::Submit { address }) => {
                let answers = io::read_to_string(io::stdin()).unwrap();
                TcpStream::connect(address)
                    .expect("no socket")
                    .write_all(answers.as_bytes())
                    .unwrap();
            }
            None => solve(arguments.file),
        }
        Ok(Status::Success)
    })
}

fn solve(file: Option<PathBuf>) {
    let text = match file {
        Some(file) => fs::read_to_string(&file).unwrap_or_else(|error| panic!("{file:?}: {error}")),
        None => io::read_to_string(io::stdin()).unwrap(),
    };
    let maze: Maze = text.parse().unwrap();
    for part in Part::BOTH {
        println!("Part {part}: {}", Solver::new(&maze).steps(part).unwrap().unwrap_or(0));
    }
}
