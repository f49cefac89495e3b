//! From a solver's failure to its cause and its smallest form, one input at a time.
//!
//! The work is written as an `async` function, which pauses whenever it needs the solver. So it
//! reads from top to bottom, and yet a program or a person can drive it. No runtime is involved.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::evidence::Size;
use super::shrink::Shrinker;
use super::{Inquiry, Printed, Smallest};
use crate::answer::{Mistake, Part};

/// How many further inputs a cause must foresee, which were not chosen with it in mind.
const CONFIRMATIONS: usize = 12;

/// Why an input is to be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To find a smaller failure.
    Shrink,
    /// To prove or refute a known mistake.
    Cause,
    /// To learn what the smallest failure depends on.
    Experiment,
}

/// An input to run the solver on.
#[derive(Clone, Debug)]
pub struct Question {
    /// Its text.
    pub input: String,
    /// Whether it can be traced by hand.
    pub is_tiny: bool,
    /// What it is for.
    pub purpose: Purpose,
}

/// What is known so far.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The mistakes that foresee all that the solver did in a part.
    pub causes: Vec<(Part, Mistake)>,
    /// The smallest failure like the first.
    pub smallest: Option<Smallest>,
}

/// What the paused work and its driver share.
#[derive(Clone, Default)]
pub(super) struct Channel {
    question: Rc<RefCell<Option<Question>>>,
    reply: Rc<RefCell<Option<Printed>>>,
    pub(super) findings: Rc<RefCell<Findings>>,
}

impl Channel {
    pub(super) async fn ask(&self, input: &str, size: Size, purpose: Purpose) -> Option<Printed> {
        self.question.replace(Some(Question { input: input.into(), is_tiny: !size.0, purpose }));
        poll_fn(|_| self.question.borrow().as_ref().map_or(Poll::Ready(()), |_| Poll::Pending))
            .await;
        self.reply.take()
    }
}

/// Hands out inputs, and takes what the solver did with each. The same answers bring the same inputs.
pub struct Investigation {
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
    channel: Channel,
}

impl Investigation {
    /// Starts from the failure on the first input that `inquiry` has seen. If that `is_private`, it
    /// is never given as the smallest.
    pub fn new(inquiry: Inquiry, is_private: bool) -> Self {
        let channel = inquiry.channel.clone();
        Self { channel, work: Some(Box::pin(investigate(inquiry, is_private))) }
    }

    /// The input to try next, or `None` once all is done.
    pub fn question(&mut self) -> Option<Question> {
        let mut context = Context::from_waker(Waker::noop());
        self.work.take_if(|work| work.as_mut().poll(&mut context).is_ready());
        self.channel.question.borrow().clone()
    }

    /// Takes what the solver did. `None` declines, which cuts that stage of the work short.
    pub fn answer(&mut self, printed: Option<Printed>) {
        self.channel.question.take();
        self.channel.reply.replace(printed);
    }

    /// What is known so far.
    pub fn findings(&self) -> Findings {
        self.channel.findings.borrow().clone()
    }
}

async fn investigate(mut inquiry: Inquiry, is_private: bool) {
    let mut shrinker = Shrinker::new(&mut inquiry, is_private);
    if let Some(shrinker) = &mut shrinker {
        shrinker.try_probes(&mut inquiry, true).await;
    }
    let theories = [inquiry.theories(Part::One).await, inquiry.theories(Part::Two).await];
    if let Some(shrinker) = &mut shrinker {
        shrinker.try_probes(&mut inquiry, false).await;
        shrinker.cut_down(&mut inquiry).await;
        shrinker.experiment(&mut inquiry).await;
    }
    if theories.iter().any(|theories| !theories.is_empty()) {
        for probe in std::mem::take(&mut inquiry.unused).into_iter().take(CONFIRMATIONS) {
            inquiry.observe(probe, Purpose::Cause).await;
        }
    }
    for (part, theories) in Part::BOTH.into_iter().zip(theories) {
        let causes = inquiry.name(&theories, part).into_iter().map(|cause| (part, cause));
        inquiry.channel.findings.borrow_mut().causes.extend(causes);
    }
}
