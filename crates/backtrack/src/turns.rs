//! Sharing one thread between several searches.

/// Decides which of `N` searches goes next, so that each gets its share of the work.
///
/// Work is counted in any unit but time, so the turns are the same on every run. Each search keeps its
/// own state, and a turn may be of any length.
///
/// ```
/// use backtrack::Turns;
///
/// // The first search gets three times as much work as the second.
/// let (mut turns, mut done) = (Turns::new([3, 1]), [0, 0]);
/// for _ in 0..8 {
///     let search = turns.due().unwrap();
///     done[search] += 100;
///     turns.charge(search, 100);
/// }
/// assert_eq!(done, [600, 200]);
/// ```
#[derive(Clone, Debug)]
pub struct Turns<const N: usize> {
    shares: [u32; N],
    /// For each search, its work so far, with each turn divided by its share at the time.
    clocks: [u128; N],
}

impl<const N: usize> Turns<N> {
    /// A search with a share of 0 gets no turn.
    #[must_use]
    pub const fn new(shares: [u32; N]) -> Self {
        let clocks = [0; N];
        Self { shares, clocks }
    }

    /// The search that is furthest behind its share, or the first of those. `None` if all shares are 0.
    #[must_use]
    pub fn due(&self) -> Option<usize> {
        let sharing = (0..N).filter(|&search| self.shares[search] != 0);
        sharing.min_by_key(|&search| self.clocks[search])
    }

    /// The lengths of the turns of one round, for searches that go in a fixed order. The greatest share gets
    /// `longest`.
    pub(crate) fn round(&self, longest: u64) -> [u64; N] {
        let most = u128::from(self.shares.into_iter().fold(1, u32::max));
        (self.shares).map(|share| (u128::from(longest) * u128::from(share) / most) as u64)
    }

    /// Counts work that a search has done.
    ///
    /// # Panics
    /// `search` is not below `N`.
    pub fn charge(&mut self, search: usize, work: u64) {
        let time = (u128::from(work) << 32).checked_div(self.shares[search].into());
        self.clocks[search] = self.clocks[search].saturating_add(time.unwrap_or(0));
    }

    /// Changes a share from now on. A search that had none is not owed the turns that it missed.
    ///
    /// # Panics
    /// `search` is not below `N`.
    pub fn set_share(&mut self, search: usize, share: u32) {
        if let (0, Some(due)) = (self.shares[search], self.due()) {
            self.clocks[search] = self.clocks[search].max(self.clocks[due]);
        }
        self.shares[search] = share;
    }
}
