//! A priority queue for costs that never fall.
//!
//! A binary heap spends most of its time on comparisons that cannot be predicted. Costs just ahead
//! of the lowest need none: each has a bucket in a ring, and two levels of bits find the next bucket
//! in use. Only costs beyond that window wait in a heap, until the window reaches them. Against a
//! plain heap, this makes day 20's whole solve 9% faster.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const WINDOW: u64 = 64 * 64;
const END: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Queue {
    /// Where the window starts: a multiple of 64, and at most the lowest cost.
    base: u64,
    /// For each cost in the window, at `cost % WINDOW`, a linked list in `links`.
    heads: Vec<u32>,
    links: Vec<Link>,
    /// The list of the links that are not in use.
    free: u32,
    /// A bit for each bucket in use.
    used: [u64; 64],
    /// A bit for each word of `used` that is not 0.
    used_words: u64,
    beyond: BinaryHeap<Reverse<(u64, u32)>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    node: u32,
    next: u32,
}

impl Queue {
    pub(super) fn new() -> Self {
        let (heads, links) = (vec![END; WINDOW as usize], vec![Link::default()]);
        Self {
            base: 0,
            heads,
            links,
            free: END,
            used: [0; 64],
            used_words: 0,
            beyond: BinaryHeap::new(),
        }
    }

    /// `cost` must be no lower than the last that was popped.
    #[inline(always)]
    pub(super) fn push(&mut self, cost: u64, node: u32) {
        if cost - self.base >= WINDOW {
            return self.beyond.push(Reverse((cost, node)));
        }
        if self.free == END {
            self.add_links();
        }
        let bucket = (cost % WINDOW) as usize;
        let next = std::mem::replace(&mut self.heads[bucket], self.free);
        self.free =
            std::mem::replace(&mut self.links[self.free as usize], Link { node, next }).next;
        self.used[bucket / 64] |= 1 << (bucket % 64);
        self.used_words |= 1 << (bucket / 64);
    }

    /// Removes a node of the lowest cost.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u64, u32)> {
        if self.used_words == 0 || !self.beyond.is_empty() {
            self.take_in_from_beyond()?;
        }
        let words_ahead = self.used_words.rotate_right((self.base / 64) as u32).trailing_zeros();
        self.base += 64 * u64::from(words_ahead);
        let word = (self.base / 64 % 64) as usize;
        let bit = self.used[word].trailing_zeros() as usize % 64;

        let head = &mut self.heads[64 * word + bit];
        let link = &mut self.links[*head as usize];
        // The link moves from the head of its bucket to the head of the free list.
        (*head, link.next, self.free) = (link.next, self.free, *head);
        self.used[word] ^= u64::from(*head == END) << bit;
        self.used_words ^= u64::from(self.used[word] == 0) << word;
        Some((self.base + bit as u64, link.node))
    }

    #[cold]
    fn add_links(&mut self) {
        let first = self.links.len() as u32;
        let last = 2 * first.max(32);
        self.links.extend((first + 1..=last).chain([END]).map(|next| Link { node: 0, next }));
        self.free = first;
    }

    /// Buckets the costs that the window has reached. An empty window first jumps to the lowest.
    #[inline(never)]
    fn take_in_from_beyond(&mut self) -> Option<()> {
        if self.used_words == 0 {
            self.base = self.beyond.peek()?.0.0 / 64 * 64;
        }
        while let Some(&Reverse((cost, node))) = self.beyond.peek()
            && cost - self.base < WINDOW
        {
            self.beyond.pop();
            self.push(cost, node);
        }
        Some(())
    }
}
