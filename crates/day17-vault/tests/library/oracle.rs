//! The tests' own solver. It shares neither the rules nor the search with the library.

use md5::{Digest, Md5};

/// Every path to the vault: shortest first, ties in `UDLR` order.
pub(crate) fn paths(passcode: &str) -> Vec<String> {
    let mut arrivals = Vec::new();
    let mut level = vec![(0, 0, String::new())];
    while !level.is_empty() {
        for (x, y, path) in std::mem::take(&mut level) {
            if (x, y) == (3, 3) {
                arrivals.push(path);
                continue;
            }
            let hash = Md5::new_with_prefix(passcode).chain_update(&path).finalize();
            let doors = [(x, y - 1, 'U'), (x, y + 1, 'D'), (x - 1, y, 'L'), (x + 1, y, 'R')];
            for ((x, y, letter), digit) in
                doors.into_iter().zip(format!("{:02x}{:02x}", hash[0], hash[1]).chars())
            {
                if digit >= 'b' && (0..4).contains(&x) && (0..4).contains(&y) {
                    level.push((x, y, format!("{path}{letter}")));
                }
            }
        }
    }
    arrivals
}
