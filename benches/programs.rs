//! The release binaries, for benchmarks that run them.

use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const DAY_17: &str = "day17-vault";
pub(crate) const DAY_20: &str = "day20-donut";

/// Cargo builds no other package's binaries for a benchmark. Returns their folder.
pub(crate) fn build() -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "-p", DAY_17, "-p", DAY_20, "--target-dir"]).arg(target);
    assert!(cargo.status().unwrap().success());
    target.join("release")
}
