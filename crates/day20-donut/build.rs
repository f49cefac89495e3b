//! Links a release binary at a fixed address where that is known to work. The loader then has no
//! pointers to adjust, which saves a tenth of a whole run.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_release = var("PROFILE").is_ok_and(|profile| profile == "release");
    let is_gnu_linux = var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu");
    let is_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    if is_release && is_gnu_linux && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
