//! What may have kept an input from a solver, or its answers from us.

use std::path::Path;

use aoc_common::text::{listed, printable};
use aoc_diagnose::{InputMethod, NotRun, Obstacle};

use super::Solver;
use super::test_runner::TestRunner;
use crate::project::Project;

/// A sentence for each. `named` is the place that the user gave.
pub(crate) fn hindrances(
    solver: &Solver,
    reason: &NotRun,
    named: Option<&InputMethod>,
) -> Vec<String> {
    let command = solver.recipe().command();
    let was_blocked =
        matches!(reason, NotRun::Blocked(output) if output.obstacle() != Some(Obstacle::Tests));
    match (TestRunner::of(command), reason) {
        (Some(runner), _) if !was_blocked => {
            vec![format!("No answer was printed: a test's result is none. {}", runner.advice)]
        }
        (_, NotRun::Unreached(_)) => {
            ways_past_the_copy(&solver.project, command[0].as_ref(), named)
        }
        _ => Vec::new(),
    }
}

fn ways_past_the_copy(
    project: &Project,
    program: &Path,
    named: Option<&InputMethod>,
) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(InputMethod::File(file)) = named
        && !project.resolve(file.as_ref()).starts_with(project.home())
    {
        sentences.push(format!(
            "{} lies outside the project, and is never changed. A copy can take its place only \
             where the source or the command spells out that whole path. Otherwise, move it into \
             the project.",
            printable(file)
        ));
    }
    sentences.push(if project.refers_to_home(&project.in_copy(&project.resolve(program))) {
        format!(
            "{} holds the absolute path of your project, so it may read the original and not our \
             copy.",
            printable(&program.to_string_lossy())
        )
    } else {
        "An installed package or a build that holds your project's absolute path reads the \
         original, not our copy."
            .into()
    });
    if !project.left_out().is_empty() {
        let names = project.left_out().iter().map(|path| printable(&project.name_of(path)));
        sentences.push(format!("These were too large to copy: {}.", listed(names, 3)));
    }
    sentences
}
