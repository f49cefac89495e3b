//! Keeping the solver from writing outside its copy. On Linux, the kernel's Landlock does that.

use std::env;
use std::io;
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

/// Whether this system can enforce the rule.
pub(crate) fn is_available() -> bool {
    confined(&[], || ()).is_ok_and(|((), is_enforced)| is_enforced)
}

/// Calls `spawn` on a thread that may write only below `writable`. A process inherits that from the
/// thread that starts it. Also says whether the rule is enforced.
#[cfg(target_os = "linux")]
pub(super) fn confined<T: Send>(
    writable: &[PathBuf],
    spawn: impl FnOnce() -> T + Send,
) -> io::Result<(T, bool)> {
    use landlock::{
        ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    };

    let restrict_and_spawn = || -> Result<(T, bool), RulesetError> {
        // The third version is the first that covers truncating a file.
        let writing = AccessFs::from_write(ABI::V3);
        let rules = landlock::path_beneath_rules(writable, writing);
        let status = Ruleset::default()
            .handle_access(writing)?
            .create()?
            .add_rules(rules)?
            .restrict_self()?;
        Ok((spawn(), status.ruleset == RulesetStatus::FullyEnforced))
    };
    let result = std::thread::scope(|scope| scope.spawn(restrict_and_spawn).join());
    result.expect("spawning does not panic").map_err(io::Error::other)
}

/// Calls `spawn`, and says that no rule is enforced.
#[cfg(not(target_os = "linux"))]
pub(super) fn confined<T>(
    _writable: &[PathBuf],
    spawn: impl FnOnce() -> T,
) -> io::Result<(T, bool)> {
    Ok((spawn(), false))
}
