//! Day 17 on 16 passcodes that need as many hashes as the site's.
//!
//! The baseline is `md-5` over the whole message for every room.

mod rotation;

use criterion::Criterion;
use day17_vault::{Backend, Passcode, Passcodes, Vault, reference};
use rotation::Rotation;

fn read(file: &str) -> Passcode {
    Passcodes::read(file.as_bytes()).unwrap().next().unwrap().unwrap()
}

fn main() {
    let rows = include_str!("data/passcodes.tsv").lines().skip(1);
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
    let files: Vec<_> = rows.iter().map(|row| row[0]).collect();
    let passcodes: Vec<_> = files.iter().map(|file| read(file)).collect();
    for (passcode, row) in passcodes.iter().zip(&rows) {
        let answers = Vault::new(passcode).solve().unwrap();
        assert_eq!([answers.shortest.to_string(), answers.longest.to_string()], row[1..]);
    }

    let mut criterion = Criterion::default().configure_from_args();
    let mut day = Rotation::new(&mut criterion, "day17");
    day.bench("parse", &files, |file| read(file));
    day.bench("part1", &passcodes, |passcode| Vault::new(passcode).shortest());
    day.bench("part2", &passcodes, |passcode| Vault::new(passcode).longest());
    day.bench("whole", &files, |file| Vault::new(&read(file)).solve());
    for backend in Backend::available() {
        day.bench(&format!("backend/{backend}"), &files, |file| {
            Vault::with_backend(&read(file), backend).solve()
        });
    }
    day.bench("baseline", &files, |file| reference::solve(&read(file)));
}
