//! This day's commands in the debugging guide print what the guide shows.

use std::path::Path;

use trycmd::schema::Bin;

#[test]
fn the_debugging_guide() {
    let guide = Path::new("../../docs/debugging.md");
    assert!(guide.exists());
    trycmd::TestCases::new()
        .register_bin("day17-vault", Path::new(env!("CARGO_BIN_EXE_day17-vault")))
        .register_bin("day20-donut", Bin::Ignore)
        .case(guide);
}
