//! The breadth-first loop. Its unit is a whole level, so that a caller can work on all of a
//! level's states at once, for instance in SIMD lanes.

use std::ops::ControlFlow;

/// All the states at one depth.
pub trait Frontier {
    /// Whether no state is left, which ends the search.
    fn is_empty(&self) -> bool;
}

impl<T> Frontier for Vec<T> {
    fn is_empty(&self) -> bool {
        Vec::is_empty(self)
    }
}

/// Calls `advance(depth, frontier)` for depths 0, 1, 2 and so on. Each call turns the frontier
/// into the next level, in place.
///
/// Returns the value that `advance` breaks with, or `None` once the frontier is empty.
///
/// ```
/// use std::ops::ControlFlow;
///
/// // How many halvings until one of these is odd?
/// let halvings = aoc_common::search::by_level(&mut vec![48, 40], |depth, numbers| {
///     if numbers.iter().any(|number| number % 2 == 1) {
///         return ControlFlow::Break(depth);
///     }
///     numbers.iter_mut().for_each(|number| *number /= 2);
///     ControlFlow::Continue(())
/// });
/// assert_eq!(halvings, Some(3));
/// ```
// Inlined so that `advance` is compiled with the caller's SIMD features.
#[inline(always)]
pub fn by_level<F: Frontier, B>(
    frontier: &mut F,
    mut advance: impl FnMut(usize, &mut F) -> ControlFlow<B>,
) -> Option<B> {
    let mut depth = 0;
    while !frontier.is_empty() {
        if let ControlFlow::Break(result) = advance(depth, frontier) {
            return Some(result);
        }
        depth += 1;
    }
    None
}

/// [`by_level`] over two reused lists: `expand(depth, current, next)` fills `next`, which starts
/// empty.
///
/// ```
/// use std::ops::ControlFlow;
///
/// // The fewest doublings and increments from 1 to 10.
/// let steps = aoc_common::search::expand_levels(vec![1], |depth, current, next| {
///     if current.contains(&10) {
///         return ControlFlow::Break(depth);
///     }
///     next.extend(current.iter().flat_map(|number| [number * 2, number + 1]));
///     ControlFlow::Continue(())
/// });
/// assert_eq!(steps, Some(4));
/// ```
pub fn expand_levels<T, B>(
    mut start: Vec<T>,
    mut expand: impl FnMut(usize, &[T], &mut Vec<T>) -> ControlFlow<B>,
) -> Option<B> {
    let mut next = Vec::new();
    by_level(&mut start, |depth, current| {
        next.clear();
        expand(depth, current, &mut next)?;
        std::mem::swap(current, &mut next);
        ControlFlow::Continue(())
    })
}
