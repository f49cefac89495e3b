//! Finding the mistake behind wrong answers.
//!
//! A day lists its mistakes in a [`Catalogue`], and makes each input a [`Subject`] that can predict
//! what a solver with some of them would print. [`why`] weighs one answer against the predictions,
//! and [`Inquiry`] a solver's answers to many inputs. A list of mistakes is never whole, so
//! `Investigation` also shrinks a failure until it can be traced by hand.

mod catalogue;
mod evidence;
mod inquiry;
mod investigation;
mod one_answer;
mod shrink;
mod subject;
mod wording;

pub use catalogue::{Catalogue, Flaw, Role};
pub use evidence::Printed;
pub use inquiry::Inquiry;
pub use one_answer::why;
pub use subject::{Prediction, Subject};
pub use wording::Finding;
#[doc(hidden)]
pub use {
    evidence::Behaviour,
    investigation::{Findings, Investigation, Purpose, Question},
    shrink::Smallest,
    subject::{Experiment, Working},
};
