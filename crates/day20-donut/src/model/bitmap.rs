//! A set of cells, one bit each, so that 64 of them are handled at a time.

use itertools::izip;

/// Cells are numbered in reading order, and rows follow each other without padding.
///
/// Word 0 stays empty and cell 0 is in word 1, so that every word of cells has one before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    words: Vec<u64>,
}

impl Bitmap {
    /// An empty set, with room for 64 bits to be read or written from any of `cells`.
    pub(crate) fn new(cells: usize) -> Self {
        Self { words: vec![0; cells / 64 + 5] }
    }

    /// Word `n` of these holds the cells from `64 * n` on.
    pub(crate) fn words(&self) -> &[u64] {
        &self.words[1..]
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words[1..]
    }

    #[inline]
    pub(crate) fn contains(&self, cell: usize) -> bool {
        self.words[cell / 64 + 1] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: usize) {
        self.words[cell / 64 + 1] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: usize) {
        self.words[cell / 64 + 1] &= !(1 << (cell % 64));
    }

    /// Removes `cell`, and says whether it was there.
    #[inline]
    pub(crate) fn take(&mut self, cell: usize) -> bool {
        let was_there = self.contains(cell);
        self.remove(cell);
        was_there
    }

    /// The 64 cells from `cell` on, the first in the lowest bit.
    #[inline(always)]
    pub(crate) fn word_from(&self, cell: usize) -> u64 {
        let pair = &self.words[cell / 64 + 1..][..2];
        // Two shifts, because one by 64 would overflow.
        pair[0] >> (cell % 64) | pair[1] << 1 << (63 - cell % 64)
    }

    /// For each word from number `row_length / 64` on: which of its cells have a neighbour in the set,
    /// going up, down, left and right. The words left out at both ends lie in the margin.
    #[inline(always)]
    fn neighbours(&self, row_length: usize) -> impl Iterator<Item = [u64; 4]> {
        let first = 64 * (row_length / 64 + 1);
        let pairs = |word: usize| self.words[word..].iter().zip(&self.words[word + 1..]);
        let from = |bit: usize| {
            pairs(bit / 64).map(move |(low, high)| low >> (bit % 64) | high << 1 << (63 - bit % 64))
        };
        let left = pairs(first / 64 - 1).map(|(before, word)| word << 1 | before >> 63);
        let right = pairs(first / 64).map(|(word, after)| word >> 1 | after << 63);
        izip!(from(first - row_length), from(first + row_length), left, right).map(<[u64; 4]>::from)
    }

    /// All cells in the set, in order.
    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        let mut next = 0;
        std::iter::from_fn(move || self.next_inside(next).inspect(|cell| next = cell + 1))
    }

    /// The set of the cells for which `rule` gives a bit. It is given 64 cells of this set at a time,
    /// with their [`neighbours`](Self::neighbours) in `other`.
    #[inline(always)]
    pub(crate) fn select(
        &self,
        other: &Self,
        row_length: usize,
        rule: impl Fn(u64, [u64; 4]) -> u64,
    ) -> Self {
        let mut result = self.clone();
        let words = result.words_mut()[row_length / 64..].iter_mut();
        for (word, neighbours) in words.zip(other.neighbours(row_length)) {
            *word = rule(*word, neighbours);
        }
        result
    }

    /// The first cell from `cell` on that is in the set.
    #[inline(always)]
    pub(crate) fn next_inside(&self, cell: usize) -> Option<usize> {
        self.next_where(cell, |word| word)
    }

    /// The first that is not.
    #[inline(always)]
    pub(crate) fn next_outside(&self, cell: usize) -> usize {
        self.next_where(cell, |word| !word).expect("the last word is empty")
    }

    #[inline(always)]
    fn next_where(&self, cell: usize, wanted: impl Fn(u64) -> u64) -> Option<usize> {
        let mut index = cell / 64;
        let mut word = wanted(*self.words().get(index)?) & u64::MAX << (cell % 64);
        while word == 0 {
            index += 1;
            word = wanted(*self.words().get(index)?);
        }
        Some(64 * index + word.trailing_zeros() as usize)
    }
}

/// The places of the bits that are set in `word`, the lowest first.
#[inline]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let place = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(place)
    })
}
