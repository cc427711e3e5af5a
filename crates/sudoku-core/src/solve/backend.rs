//! The choice of instruction set.

use alloc::vec::Vec;
use core::fmt;

use fearless_simd::Level;

/// An instruction set that this processor has, for the 9×9 kernel to run on.
///
/// The best one is used unasked. All give the same solutions in the same order, so choosing
/// another is only of use to test or to measure.
///
/// ```
/// use sudoku_core::{Backend, Count, Sudoku};
///
/// for backend in Backend::available() {
///     let count = Sudoku::EMPTY.solver().backend(backend).count_up_to(10);
///     assert_eq!(count, Count::AtLeast(10), "{backend}");
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Backend(pub(super) Option<Level>);

#[cfg(all(test, feature = "std"))]
std::thread_local! {
    /// What a test puts in place of the best back end, for code that takes none.
    pub(crate) static CHOSEN: core::cell::Cell<Option<Backend>> = const { core::cell::Cell::new(None) };
}

impl Backend {
    /// Plain 64-bit arithmetic, which runs anywhere.
    pub const PORTABLE: Self = Self(None);

    /// The fastest back end here. Without the `std` feature it is the fastest that the build's
    /// target features allow.
    #[must_use]
    #[inline]
    pub fn best() -> Self {
        #[cfg(all(test, feature = "std"))]
        if let Some(chosen) = CHOSEN.get() {
            return chosen;
        }
        #[cfg(feature = "std")]
        {
            static BEST: std::sync::OnceLock<Backend> = std::sync::OnceLock::new();
            *BEST.get_or_init(|| Self::of(Level::new()))
        }
        #[cfg(not(feature = "std"))]
        Self::of(Level::baseline())
    }

    fn of(level: Level) -> Self {
        Self((!level.is_fallback()).then_some(level))
    }

    /// Every back end that runs here, the fastest first.
    #[must_use]
    pub fn available() -> Vec<Self> {
        let mut all = Vec::from([Self::best()]);
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(best) = Self::best().0 {
            let older = [
                best.as_avx2().map(Level::Avx2),
                best.as_sse4_2().map(Level::Sse4_2),
                best.as_sse2().map(Level::Sse2),
            ];
            all.extend(older.into_iter().flatten().map(Self::of));
        }
        all.push(Self::PORTABLE);
        all.dedup();
        all
    }

    /// A short name, such as `avx512`, `avx2`, `neon` or `portable`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self.0 {
            None => "portable",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Avx512(_)) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Avx2(_)) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Sse4_2(_)) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Some(Level::Sse2(_)) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Some(Level::Neon(_)) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Level::WasmSimd128(_)) => "simd128",
            Some(_) => "vector",
        }
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::best()
    }
}

impl PartialEq for Backend {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Backend {}

impl core::hash::Hash for Backend {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Backend({self})")
    }
}
