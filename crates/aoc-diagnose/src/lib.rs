//! From what someone's solver answered to the mistake behind it. This crate starts no process and
//! prints nothing: `judge` and the page both run the solver in their own way, and tell it the result.
//!
//! A day implements [`PuzzleInput`]. An input with its right answers is a [`Case`], and a case with
//! what the solver did is a [`Run`]. From there:
//!
//! - [`shrink`] looks for the smallest input that fails in the same way.
//! - [`causes`] names the known [`Mistake`] that the runs show, if they show one.
//! - [`investigate`] does both, and gives a [`Report`].
//! - [`why`] says what is known about a single answer.
//!
//! [`read_reply`] turns what a person typed into an answer.

mod causes;
mod input;
mod mistake;
mod reply;
mod report;
mod run;
mod shrink;
mod why;

pub use causes::{Cause, causes, suspects};
pub use input::{Checkpoint, Experiment, Hints, PuzzleInput, Size, Working};
pub use mistake::{Mistake, OTHER_PART, Prediction, Variant};
pub use reply::{AnswerKind, Reply, is_placeholder, read_reply, read_word, says_no_path};
pub use report::{Failure, Report, Verdict, investigate};
pub use run::{Case, Origin, Outcome, Outcomes, Run, Runner};
pub use shrink::shrink;
pub use why::{Diagnosis, Match, verdict_on, why};
