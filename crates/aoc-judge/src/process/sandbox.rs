//! Keeping the solver from writing outside its copy, and off the network. On Linux, the kernel's
//! Landlock does that.

use std::env;
use std::path::{Path, PathBuf};

/// Where compilers and package managers keep what they download and build, below the home folder.
const CACHES: [&str; 19] = [
    ".cache",
    ".cargo",
    ".rustup",
    ".npm",
    ".bun",
    ".deno",
    ".gradle",
    ".m2",
    ".ivy2",
    ".sbt",
    ".nuget",
    ".dotnet",
    ".stack",
    ".cabal",
    ".julia",
    ".ccache",
    "go/pkg",
    ".local/share/uv",
    ".local/share/NuGet",
];
/// Variables that move one of those.
const CACHE_VARIABLES: [&str; 8] = [
    "XDG_CACHE_HOME",
    "CARGO_HOME",
    "RUSTUP_HOME",
    "GOCACHE",
    "GOMODCACHE",
    "GRADLE_USER_HOME",
    "UV_CACHE_DIR",
    "npm_config_cache",
];

/// The devices and the tools' caches. A cache that holds the `project` itself is none of them.
pub(super) fn always_writable(project: &Path) -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from("/dev")];
    if let Some(home) = env::home_dir() {
        // A tool could not make it by itself.
        let _ = std::fs::create_dir(home.join(".cache"));
        folders.extend(CACHES.map(|cache| home.join(cache)));
    }
    folders.extend(CACHE_VARIABLES.into_iter().filter_map(env::var_os).map(PathBuf::from));
    folders.retain(|folder| !project.starts_with(folder));
    folders
}

/// How much of the rule on writing this system enforces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux enforces any"))]
pub(crate) enum Enforcement {
    None,
    /// A file can still be emptied.
    Partial,
    Full,
}

impl Enforcement {
    pub(crate) fn of_this_system() -> Self {
        confined(&[], true, || ()).1
    }
}

/// Calls `spawn` on a thread that may write only below `writable`. A process inherits that from the
/// thread that starts it.
#[cfg(target_os = "linux")]
pub(super) fn confined<T: Send>(
    writable: &[PathBuf],
    may_connect: bool,
    spawn: impl FnOnce() -> T + Send,
) -> (T, Enforcement) {
    let restrict_and_spawn = || {
        let enforcement = restrict_this_thread(writable, may_connect).unwrap_or(Enforcement::None);
        (spawn(), enforcement)
    };
    let result = std::thread::scope(|scope| scope.spawn(restrict_and_spawn).join());
    result.expect("spawning does not panic")
}

#[cfg(target_os = "linux")]
fn restrict_this_thread(
    writable: &[PathBuf],
    may_connect: bool,
) -> Result<Enforcement, landlock::RulesetError> {
    use landlock::{
        ABI, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetStatus,
    };

    // The first version denies every rename across folders, which breaks Cargo. So it counts as none.
    // The third adds emptying a file, and the fourth TCP.
    let mut ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_write(ABI::V2))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::Truncate)?;
    if !may_connect {
        ruleset = ruleset.handle_access(AccessNet::ConnectTcp)?;
    }
    let rules = landlock::path_beneath_rules(writable, AccessFs::from_write(ABI::V3));
    Ok(match ruleset.create()?.add_rules(rules)?.restrict_self()?.ruleset {
        RulesetStatus::FullyEnforced => Enforcement::Full,
        RulesetStatus::PartiallyEnforced => Enforcement::Partial,
        RulesetStatus::NotEnforced => Enforcement::None,
    })
}

#[cfg(not(target_os = "linux"))]
pub(super) fn confined<T>(
    _writable: &[PathBuf],
    _may_connect: bool,
    spawn: impl FnOnce() -> T,
) -> (T, Enforcement) {
    (spawn(), Enforcement::None)
}
