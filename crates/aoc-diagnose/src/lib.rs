//! From what someone's solver prints to its verdicts, its smallest failure and the mistake behind
//! that. This crate starts no process, prints nothing and knows no day.
//!
//! A day implements [`PuzzleInput`]. [`judge`] takes a [`Plan`], gets its runs from a [`Runner`], and
//! returns a [`Report`]. A process is one runner, a worker in a browser another, and a closure a third.
//!
//! [`why`] says what is known about a single answer, and [`read_reply`] reads one that was typed.

mod case;
mod causes;
mod experiments;
mod input;
mod judge;
mod method;
mod mistake;
mod output;
mod places;
mod prober;
mod reply;
mod report;
mod runner;
mod shrink;
mod tokens;
mod why;

pub use case::{Case, Origin, Outcome, Outcomes, Run};
pub use causes::Cause;
pub use input::{Checkpoint, Embedding, Experiment, Hints, PuzzleInput, Size, Study, Working};
pub use judge::{Audience, Earlier, NoVerdict, Plan, SingleRun, Stage, judge, run_once};
pub use method::{InputMethod, Place};
pub use mistake::{Mistake, OTHER_PART, Prediction, Variant};
pub use output::{Choice, Instructions, Pattern};
pub use places::is_data_file;
pub use reply::{Reply, read_reply};
pub use report::{
    CaseResult, Delivery, Failure, Fault, Finding, Grounds, Inputs, LineBreak, NotRun, Paragraph,
    Quotation, Reason, Recheck, Report, Verdict, WrongAnswer,
};
pub use runner::{Belongings, Ending, Job, OUTPUT_LIMIT, Obstacle, Output, Runner, Whereabouts};
pub use shrink::probes_for;
pub use tokens::{AnswerKind, Vocabulary};
pub use why::{Diagnosis, Match, verdict_on, why, why_in};
