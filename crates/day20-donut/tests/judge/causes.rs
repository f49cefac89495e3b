//! The true cause is named, or none is, and the failure is shrunk either way.

use libtest_mimic::Trial;
use serde_json::json;

use crate::{judge, report, trial};

const LISTED: &str = "other-part off-by-one free-warps warp-cost portals-unused closed-in-part-1 \
    sides-swapped negative-levels zz-on-any-level edge-taken-as-inner labels-read-outward \
    labels-merged input-trimmed level-not-in-visited shallowest-first fewest-portals depth-cap";
const UNLISTED: &str = "seven-too-many doubled slow-downwards outer-warps-free outer-never-returns \
    two-levels-down first-letter-only clamped off-by-one+free-warps";

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    let listed = LISTED.split(' ').map(|faults| (faults, vec![faults]));
    let unlisted = UNLISTED.split(' ').map(|faults| (faults, Vec::new()));
    listed.chain(unlisted).map(|(faults, causes)| {
        trial(&format!("causes::{faults}"), move |folder| {
            let report = report(&judge(folder, "--json --strict", faults).code(1));
            assert_eq!(report["causes"], json!(causes));
            let smallest = report["smallest"]["input"].as_str().unwrap();
            assert!(faults.contains("depth-cap") || smallest.len() <= 22 * 21, "{smallest}");
        })
    })
}
