//! Finding the mistake behind wrong answers.
//!
//! A day lists its mistakes in a [`Catalogue`], and makes each input a [`Subject`] that can predict
//! what a solver with some of them would print. [`why`] weighs one answer against the predictions,
//! and [`Inquiry`] a solver's answers to many inputs. A false cause is worse than none, so both
//! name a mistake only where chance is ruled out.

mod catalogue;
mod evidence;
mod inquiry;
mod one_answer;
mod subject;
mod wording;

pub use catalogue::{Catalogue, Flaw, Role};
pub use evidence::Printed;
#[cfg(feature = "cli")]
pub(crate) use evidence::is_blank;
pub use inquiry::Inquiry;
pub use one_answer::why;
pub use subject::{Prediction, Subject};
pub use wording::Finding;
