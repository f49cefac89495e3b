//! `judge`, against real processes. This test program is also the solvers: `judge solver FAULTS [SOURCE]`.

mod faulty;

use std::path::Path;
use std::{env, fs, io};

use day17_vault::Vault;
use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};
use snapbox::cmd::{Command, OutputAssert};

/// Those with `first-only` would never end part 2, and solve only part 1.
const LISTED: &str = "off-by-one newline-hashed lower-case-path leading-zeros-dropped open-digits \
    a-is-open+first-only grid-size+first-only door-order through-the-vault rooms-visited-once \
    one-door-only not-shortest length-cap passcode-counted last-move-lost length-not-path \
    paths-counted newline-hashed+lower-case-path door-order+passcode-counted";
const UNLISTED: &str = "d-is-locked path-first digits-shifted two-too-many reversed one-block";

fn main() {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [role, faults, source @ ..] = &arguments[..]
        && role == "solver"
    {
        return be_solver(faults, source.first());
    }
    let named =
        |faults: &'static str| faults.split('+').filter(|&name| name != "first-only").collect();
    let solvers = (LISTED.split(' ').map(|faults| (faults, named(faults))))
        .chain(UNLISTED.split(' ').map(|faults| (faults, Vec::new())))
        .chain([("no-turning-back", vec!["rooms-visited-once"])])
        .chain([("example-passcode", vec!["example-passcode", "input-ignored"])]);
    let causes = solvers.map(|(faults, causes)| {
        Trial::test(format!("causes::{faults}"), move || {
            let run = judge(tempfile::tempdir()?.path(), "--json", faults).code(1);
            let report = serde_json::from_slice::<Value>(&run.get_output().stdout)?;
            assert_eq!(report["causes"], json!(causes));
            let Some(smallest) = report["smallest"]["input"].as_str() else {
                assert_eq!(faults, "example-passcode");
                return Ok(());
            };
            let rooms: usize = Vault::new(&smallest.trim().parse()?).live_paths().iter().sum();
            assert!(
                rooms <= 24 || ["length-cap", "one-block", "through-the-vault"].contains(&faults),
                "{smallest}"
            );
            Ok(())
        })
    });
    let replaced = Trial::test("a_passcode_in_the_source_is_replaced_and_any_tie_is_right", || {
        let folder = tempfile::tempdir()?;
        let source = folder.path().join("source.py");
        let text = "code = 'hcrbodzb'\n";
        fs::write(&source, text)?;
        let headline = "Part 1 is right on your input and on 6 [..]\nPart 2 is right on your input and on 6 [..]\n...";
        for solver in ["right source.py", "last-tie source.py"] {
            judge(folder.path(), "--replace hcrbodzb", solver).success().stdout_eq(headline);
        }
        judge(folder.path(), "--replace ihgpwlah", "right")
            .code(2)
            .stderr_eq("[..]is in no text file[..]\n...");
        assert_eq!(fs::read_to_string(source)?, text);
        Ok(())
    });
    libtest_mimic::run(&Arguments::from_args(), causes.chain([replaced]).collect()).exit();
}

fn be_solver(faults: &str, source: Option<&String>) {
    let input = match source {
        Some(file) => fs::read_to_string(file).unwrap().split('\'').nth(1).unwrap().into(),
        None => io::read_to_string(io::stdin()).unwrap(),
    };
    match faulty::solve(faults, &input) {
        Some((shortest, _)) if faults.contains("first-only") => println!("{shortest}"),
        Some((shortest, longest)) => {
            println!("Shortest for {}: {shortest}\nLongest: {longest}", input.trim());
        }
        None => println!("No path found!"),
    }
}

fn judge(folder: &Path, options: &str, solver: &str) -> OutputAssert {
    let command = Command::new(env!("CARGO_BIN_EXE_day17-vault")).current_dir(folder).arg("judge");
    let command = command.args(options.split(' ')).arg("--").arg(env::current_exe().unwrap());
    command.arg("solver").args(solver.split(' ')).assert()
}
