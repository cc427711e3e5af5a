//! Why a run gave no result.

/// Why a run gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The calls nest deeper than this limit.
    #[error("the recursion goes deeper than the limit of {0}")]
    TooDeep(usize),
    /// There are more calls than this limit.
    #[error("the recursion makes more calls than the limit of {0}")]
    TooManyCalls(u64),
    /// There is no memory for more calls on the heap. Other allocations, such as the body's own and
    /// a memo's, fail as a `Vec` does.
    #[error("the recursion goes deeper than memory allows")]
    OutOfMemory,
    /// The body waited for a future that is not one of its calls.
    #[error("the recursion awaits something other than its own calls")]
    ForeignAwait,
    /// A memoised call needs its own result, this many calls further down.
    /// [`Runner::cycle`](crate::Runner::cycle) and `Watch::cycle` show them.
    #[error("a call needs its own result, in a cycle of length {0}")]
    Cycle(usize),
    /// The calls of plain functions take more than this many bytes of the thread's stack.
    #[error("the recursion goes deeper than its {0} bytes of stack allow")]
    OutOfStack(usize),
    /// A memoised `Watch` met a recursion that is not marked `#[memoizable]`.
    #[error("the run is memoised, but the function that recurses is not marked #[memoizable]")]
    NotMemoizable,
}
