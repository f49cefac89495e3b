//! A set of cells, one bit each, so that 64 of them are handled at a time.

/// Cells are numbered in reading order, and rows follow each other without padding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    words: Vec<u64>,
}

impl Bitmap {
    /// An empty set, with room for 64 bits to be written from any of `cells`.
    pub(crate) fn new(cells: usize) -> Self {
        Self { words: vec![0; cells / 64 + 3] }
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline]
    pub(crate) fn contains(&self, cell: usize) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: usize) {
        self.words[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: usize) {
        self.words[cell / 64] &= !(1 << (cell % 64));
    }

    /// Adds cell `first + n` for each bit `n` of `bits`.
    #[inline]
    pub(crate) fn insert_word(&mut self, first: usize, bits: u64) {
        let spread = u128::from(bits) << (first % 64);
        self.words[first / 64] |= spread as u64;
        self.words[first / 64 + 1] |= (spread >> 64) as u64;
    }

    /// The 64 cells from `first` on. Those outside the bitmap count as absent.
    #[inline]
    pub(crate) fn word_at(&self, first: isize) -> u64 {
        let word = |index: isize| u128::from(self.words.get(index as usize).copied().unwrap_or(0));
        let index = first.div_euclid(64);
        ((word(index + 1) << 64 | word(index)) >> first.rem_euclid(64)) as u64
    }

    /// All cells in the set, in order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(index, &word)| Self::cells_of(index, word))
    }

    /// The first cell of each run in the set and the cell just after it, in order.
    pub(crate) fn run_ends(&self) -> impl Iterator<Item = usize> {
        let mut carry = 0;
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
            let before = word << 1 | std::mem::replace(&mut carry, word >> 63);
            Self::cells_of(index, word ^ before)
        })
    }

    /// The cells that `word` would stand for as word number `index`.
    #[inline]
    pub(crate) fn cells_of(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = (word != 0).then(|| 64 * index + word.trailing_zeros() as usize);
            word &= word.wrapping_sub(1);
            cell
        })
    }
}
