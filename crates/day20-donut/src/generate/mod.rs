//! Fresh mazes.
//!
//! A maze is made in three steps: a *wiring* says which portals share a region, a *layout* gives
//! each region a slice of the ring, and *carving* fills the slices with corridors. The solver then
//! checks that the maze is of the kind asked for; if not, another is made.
//!
//! ```
//! use day20_donut::generate::{Kind, Recipe};
//!
//! let maze = Recipe::new(Kind::Standard, Some((61, 41)), Some(9))?.generate(7)?;
//! assert_eq!((maze.width(), maze.height(), maze.portals().len()), (61, 41, 20));
//! # Ok::<(), aoc_common::input::InputError>(())
//! ```

mod carve;
mod kind;
mod probes;
mod wiring;

use aoc_common::input::InputErrorKind::Impossible;
use aoc_common::input::{InputError, MAX_BYTES};
use aoc_common::random::Random;
use aoc_common::text::counted;
use carve::carve;
pub use kind::Kind;
pub(crate) use probes::PROBES;

use crate::model::layout::Layout;
use crate::{Label, Maze};

/// The site's mazes have about this side, and this many pairs.
const TYPICAL_SIDE: usize = 121;
const TYPICAL_PAIRS: usize = 27;
/// The sides of the site's mazes are odd, and lie between these.
const MIN_SITE_SIDE: usize = 107;
const MAX_SITE_SIDE: usize = 135;
/// Far more than any kind and size has been seen to need.
const MAX_TRIES: usize = 10_000;

/// A kind, size and number of pairs that go together.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    kind: Kind,
    pairs: usize,
    layout: Layout,
    /// Whether each seed picks its own size among the site's.
    varies_size: bool,
}

impl Recipe {
    /// Every label but `AA` and `ZZ`.
    pub const MAX_PAIRS: usize = Label::COUNT - 2;

    /// `size` is columns and lines, labels included. Left out, size and pairs are like the site's,
    /// or follow each other where those would not fit.
    ///
    /// # Errors
    /// If there can be no such maze. The help says what would fit.
    pub fn new(
        kind: Kind,
        size: Option<(usize, usize)>,
        pairs: Option<usize>,
    ) -> Result<Self, InputError> {
        let fewest = kind.min_pairs();
        if let Some(pairs) = pairs.filter(|pairs| !(fewest..=Self::MAX_PAIRS).contains(pairs)) {
            let cause = format!("a {kind} maze cannot have {}", counted(pairs, "portal pair"));
            let help = format!("from {fewest} to {} would fit", Self::MAX_PAIRS);
            return Err(Impossible.error(cause, help));
        }
        match size {
            Some((width, height)) => Self::of_size(kind, width, height, pairs),
            None => Ok(Self::large_enough(kind, pairs.unwrap_or(TYPICAL_PAIRS))),
        }
    }

    fn large_enough(kind: Kind, pairs: usize) -> Self {
        let mut layouts = (TYPICAL_SIDE..).step_by(2).map(|side| Layout::typical(side, side));
        let layout =
            layouts.find(|layout| layout.holds(pairs)).expect("capacity grows with the side");
        let varies_size = kind == Kind::Site && pairs == TYPICAL_PAIRS;
        Self { kind, pairs, layout, varies_size }
    }

    /// The ring is made thinner than usual if the pairs need the room.
    fn of_size(
        kind: Kind,
        width: usize,
        height: usize,
        pairs: Option<usize>,
    ) -> Result<Self, InputError> {
        let is_within = |columns: usize, limit: usize| {
            columns.checked_mul(height).is_some_and(|all| all <= limit)
        };
        if !is_within(width, Maze::MAX_CELLS) || !is_within(width.saturating_add(1), MAX_BYTES) {
            let cause =
                format!("{width}x{height} is past the limits of 64 million cells and 64 MiB");
            return Err(Impossible.error(cause, "up to 8000x8000 would fit"));
        }
        let mut typical = Layout::typical(width, height);
        typical.band = typical.band.max(kind.min_band());
        let pairs =
            pairs.unwrap_or((typical.capacity() / 2).clamp(kind.min_pairs(), TYPICAL_PAIRS));
        let mut layouts = (kind.min_band()..=typical.band).map(|band| Layout { band, ..typical });
        let layout = layouts.rfind(|layout| layout.holds(pairs));
        let layout = layout.ok_or_else(|| too_small(kind, typical, pairs))?;
        Ok(Self { kind, pairs, layout, varies_size: false })
    }

    /// The maze for `seed`, which is the same on every platform.
    ///
    /// # Errors
    /// If none of 10,000 tries is of the right kind.
    pub fn generate(&self, seed: u64) -> Result<Maze, InputError> {
        let Self { kind, pairs, mut layout, varies_size } = *self;
        let mut random = Random::new(seed);
        let smallest = Layout::smallest(kind.min_band(), pairs);
        if varies_size {
            let width = site_side(&mut random);
            let height = site_side(&mut random);
            layout = Layout::typical(width, height);
        }
        for _ in 0..MAX_TRIES {
            let regions = wiring::regions(kind, pairs, &mut random);
            let sketch = Maze::parse(&carve(smallest, &regions, false, &mut random))?;
            if !kind.accepts_wiring(&sketch) {
                continue;
            }
            let has_loops = kind == Kind::Loops;
            let maze = Maze::parse(&carve(layout, &regions, has_loops, &mut random))?;
            if kind.accepts(&maze) {
                return Ok(maze);
            }
        }
        let cause = format!("none of {MAX_TRIES} tries gave a {} maze", kind.name());
        Err(Impossible.error(cause, "ask for more pairs or a squarer size"))
    }
}

fn site_side(random: &mut Random) -> usize {
    MIN_SITE_SIDE + 2 * random.below((MAX_SITE_SIDE - MIN_SITE_SIDE) / 2 + 1)
}

fn too_small(kind: Kind, asked: Layout, pairs: usize) -> InputError {
    let size = format!("{}x{}", asked.width, asked.height);
    let side = Layout::smallest(kind.min_band(), pairs).width;
    let mut help = format!("that would fit in {side}x{side}");
    let most = Layout { band: kind.min_band(), ..asked }.capacity();
    if most >= kind.min_pairs() {
        help += &format!(", and up to {most} would fit in {size}");
    }
    let pairs = counted(pairs, "portal pair");
    Impossible.error(format!("a {kind} maze of {size} has no room for {pairs}"), help)
}
