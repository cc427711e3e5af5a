//! Every public type can cross threads, and every error can be boxed.

use recursion_basics::arrange::{Combinations, Permutations, RankError, Subsets};
use recursion_basics::hanoi::{HanoiError, IllegalMove, Move, Moves, Peg, Position};
use recursion_basics::textbook::{self, BinarySearch, Factorial, Fibonacci, FirstMatch, Gcd};
use recursion_basics::*;

fn shared<T: Send + Sync + Clone + std::fmt::Debug>() {}
fn error<T: std::error::Error + Copy + Eq + Send + Sync + 'static>() {}

#[test]
fn types_are_send_and_sync() {
    shared::<(Combinations<u8>, Permutations<u8>, Subsets<u8>)>();
    shared::<(Move, Moves, Peg, Position)>();
    shared::<(Bezout<u8>, Coefficient<u8>, FibonacciNumbers<u8>)>();
    shared::<(BinarySearch<'_, u8>, FirstMatch<'_, u8>, Factorial<u8>)>();
    shared::<(textbook::FibonacciPair<u8>, textbook::FibonacciDoubling<u8>)>();
    shared::<(Counted<u8>, Recording<u8>, Runner<'_, Gcd<u8>>)>();
    shared::<Runner<'_, Fibonacci<u8>, Memo<Fibonacci<u8>>>>();
    shared::<arrange::DistinctCombinations<u8>>();
    #[cfg(feature = "std")]
    shared::<Watch>();
    error::<HanoiError>();
    error::<IllegalMove>();
    error::<OverflowError>();
    error::<RankError>();
    error::<RunError>();
}
