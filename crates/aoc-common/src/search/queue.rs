//! A priority queue for costs that never fall.
//!
//! A binary heap spends most of its time on comparisons that cannot be predicted. Costs within a
//! window need none: each has a bucket, and two levels of bits find the first bucket in use. Costs
//! beyond the window wait unsorted, by the highest bit in which they differ from it, as in a radix
//! heap. Each time that one is looked at again it comes a bit closer, so that happens rarely.

const WINDOW: usize = 64 * 64;

#[derive(Clone, Debug)]
pub(super) struct Queue {
    /// The cost of bucket 0, a multiple of `WINDOW`.
    base: u64,
    /// Each bucket is a linked list in `links`, whose entry 0 stands for the end.
    heads: Vec<u32>,
    links: Vec<Link>,
    /// A bit for each bucket in use.
    used: [u64; 64],
    /// A bit for each word of `used` that is not 0.
    used_words: u64,
    beyond: Vec<Vec<(u64, u32)>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    node: u32,
    next: u32,
}

impl Queue {
    pub(super) fn new() -> Self {
        let mut links = Vec::with_capacity(256);
        links.push(Link::default());
        let (heads, beyond) = (vec![0; WINDOW], Vec::new());
        Self { base: 0, heads, links, used: [0; 64], used_words: 0, beyond }
    }

    /// `cost` must be no lower than the last that was popped.
    #[inline(always)]
    pub(super) fn push(&mut self, cost: u64, node: u32) {
        if let Some(distance) = ((cost ^ self.base) / WINDOW as u64).checked_ilog2() {
            return self.push_beyond(distance as usize, cost, node);
        }
        let bucket = (cost - self.base) as usize;
        let next = std::mem::replace(&mut self.heads[bucket], self.links.len() as u32);
        self.links.push(Link { node, next });
        self.used[bucket / 64] |= 1 << (bucket % 64);
        self.used_words |= 1 << (bucket / 64);
    }

    #[inline(never)]
    fn push_beyond(&mut self, distance: usize, cost: u64, node: u32) {
        if self.beyond.len() <= distance {
            self.beyond.resize_with(distance + 1, || Vec::with_capacity(256));
        }
        self.beyond[distance].push((cost, node));
    }

    /// Removes a node of the lowest cost.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u64, u32)> {
        if self.used_words == 0 {
            self.move_window()?;
        }
        let word = self.used_words.trailing_zeros() as usize % 64;
        let bit = self.used[word].trailing_zeros() as usize % 64;
        let head = &mut self.heads[64 * word + bit];
        let Link { node, next } = self.links[*head as usize];
        *head = next;
        self.used[word] ^= u64::from(next == 0) << bit;
        self.used_words ^= u64::from(self.used[word] == 0) << word;
        Some((self.base + (64 * word + bit) as u64, node))
    }

    /// Moves the empty window to the lowest cost beyond it, if there is one.
    #[cold]
    fn move_window(&mut self) -> Option<()> {
        let nearest = std::mem::take(self.beyond.iter_mut().find(|waiting| !waiting.is_empty())?);
        let lowest = nearest.iter().map(|&(cost, _)| cost).min()?;
        self.base = lowest - lowest % WINDOW as u64;
        self.links.truncate(1);
        nearest.into_iter().for_each(|(cost, node)| self.push(cost, node));
        Some(())
    }
}
