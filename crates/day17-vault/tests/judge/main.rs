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
    paths-counted";
const UNLISTED: &str =
    "d-is-locked path-first digits-shifted two-too-many reversed one-block strips-n";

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
        .chain([("example-passcode", vec!["example-passcode"])]);
    let causes = solvers.map(|(faults, causes)| {
        Trial::test(format!("causes::{faults}"), move || {
            let report =
                report(&judge(tempfile::tempdir()?.path(), "--json --strict", faults).code(1));
            assert_eq!(report["causes"], json!(causes));
            let smallest = report["smallest"]["input"].as_str().unwrap();
            let rooms: usize = Vault::new(&smallest.trim().parse()?).live_paths().iter().sum();
            assert!(
                rooms <= 24 || ["length-cap", "one-block", "through-the-vault"].contains(&faults),
                "{smallest}"
            );
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), causes.chain(other_trials()).collect()).exit();
}

fn other_trials() -> [Trial; 4] {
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
    let found = Trial::test("a_passcode_is_found_in_a_latin_1_source_or_in_the_command", || {
        let folder = tempfile::tempdir()?;
        fs::write(
            folder.path().join("source.py"),
            b"code = 'qljzarfv' # caf\xe9, not \"ihgpwlah\"\n",
        )?;
        for solver in ["right source.py", "right qljzarfv"] {
            let report = report(&judge(folder.path(), "--json --site", solver).success());
            assert_eq!(report["delivery"], json!(["--replace", "qljzarfv"]));
        }
        Ok(())
    });
    let beyond = Trial::test("a_crash_where_there_is_no_path_counts_only_if_strict", || {
        let folder = tempfile::tempdir()?;
        judge(folder.path(), "", "unguarded")
            .success()
            .stdout_eq("...\n[..]your solver is right.\n");
        assert_eq!(fs::read_dir(&folder)?.count(), 0);
        let report = report(&judge(folder.path(), "--json --strict", "unguarded").code(1));
        assert_eq!(report["smallest"]["input"], "hijkl\n");
        Ok(())
    });
    let letters = Trial::test("a_slip_at_one_last_letter_is_caught_by_default", || {
        let report = report(&judge(tempfile::tempdir()?.path(), "--json", "strips-n").code(1));
        assert!(report["smallest"]["input"].as_str().unwrap().ends_with("n\n"));
        Ok(())
    });
    [replaced, found, beyond, letters]
}

fn be_solver(faults: &str, source: Option<&String>) {
    let input = match source {
        Some(file) if file.contains('.') => {
            String::from_utf8_lossy(&fs::read(file).unwrap()).split('\'').nth(1).unwrap().into()
        }
        Some(passcode) => passcode.clone(),
        None => io::read_to_string(io::stdin()).unwrap(),
    };
    match faulty::solve(faults, &input) {
        Some((shortest, _)) if faults.contains("first-only") => println!("{shortest}"),
        Some((shortest, longest)) => {
            println!("Shortest for {}: {shortest}\nLongest: {longest}", input.trim());
        }
        None if faults == "unguarded" => panic!("no path"),
        None => println!("No path found!"),
    }
}

fn report(run: &OutputAssert) -> Value {
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn judge(folder: &Path, options: &str, solver: &str) -> OutputAssert {
    let command = Command::new(env!("CARGO_BIN_EXE_day17-vault")).current_dir(folder).arg("judge");
    let command =
        command.args(options.split_whitespace()).arg("--").arg(env::current_exe().unwrap());
    command.arg("solver").args(solver.split(' ')).assert()
}
