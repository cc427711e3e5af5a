//! Bit sets and bit grids against ordered sets.

use grid_bitset::{BitGrid, BitSet, Grid, Symmetry};
use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};
use std::collections::BTreeSet;

fn check<const B: usize, const W: usize>(a: &BTreeSet<usize>, b: &BTreeSet<usize>, n: usize) {
    let all: BTreeSet<_> = (0..B).collect();
    let (a, b) = (a & &all, b & &all);
    let [x, y] = [&a, &b].map(|set| set.iter().copied().collect::<BitSet<B, W>>());
    for (set, model) in [
        (x | y, &a | &b),
        (x & y, &a & &b),
        (x ^ y, &a ^ &b),
        (x - y, &a - &b),
        (!x, &all - &a),
        (!BitSet::EMPTY, all.clone()),
        (!BitSet::FULL, BTreeSet::new()),
        (BitSet::from_words([u64::MAX; W]), all.clone()),
        (BitSet::below(n), (0..n.min(B)).collect()),
        (x << n, a.iter().map(|m| m + n).filter(|&m| m < B).collect()),
        (x >> n, a.iter().filter_map(|m| m.checked_sub(n)).collect()),
        ((x << usize::MAX) | (x >> usize::MAX), BTreeSet::new()),
        (x.without(n), &a - &[n].into()),
    ] {
        assert!(set.iter().eq(model.iter().copied()));
        assert!(set.iter().rev().eq(model.iter().rev().copied()));
        assert_eq!(set.iter().sum::<usize>(), model.iter().sum::<usize>());
        assert_eq!(
            (set.iter().len(), set.is_empty()),
            (model.len(), model.is_empty())
        );
        let (mut members, mut expected) = (set.iter(), model.iter().copied());
        for turn in 0..n {
            if turn % 3 == 2 {
                assert_eq!(members.next_back(), expected.next_back());
            } else {
                assert_eq!(members.next(), expected.next());
            }
        }
        assert_eq!(members.len(), expected.len());
        assert_eq!(
            members.clone().sum::<usize>(),
            expected.clone().sum::<usize>()
        );
        assert!(members.eq(expected));
        assert_eq!(set.first(), model.first().copied());
        assert_eq!(set.contains(n), model.contains(&n));
        assert_eq!(
            (set.is_subset(x), set.is_disjoint(x)),
            (model.is_subset(&a), model.is_disjoint(&a))
        );
    }
    assert_eq!(x.checked_with(n).is_some(), n < B);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn bit_sets_act_like_sets(a in btree_set(0..512usize, 0..300), b in btree_set(0..512usize, 0..300), n in prop_oneof![0..130usize, 0..600usize]) {
        for check in [check::<0, 0>, check::<0, 1>, check::<9, 2>, check::<63, 1>, check::<64, 1>, check::<65, 2>, check::<81, 2>, check::<512, 8>] {
            check(&a, &b, n);
        }
    }

    #[test]
    fn bit_grids_act_like_grids_of_bools(h in 0..12usize, w in 0..12usize, extra in 0..2usize, seed in 1..99usize) {
        let model = Grid::from_fn(h, w, |at| (at.row() * seed + at.column()) % 3 == 0).unwrap();
        let a = BitGrid::from_fn(h, w, |at| model[at]).unwrap();
        let b = !BitGrid::from_fn(h, w + extra, |at| at.column() % 2 == 1).unwrap();
        let mut results = [a.clone(), a.clone(), a.clone(), a.clone()];
        results[0] |= &b;
        results[1] &= &b;
        results[2] ^= &b;
        results[3] -= &b;
        assert_eq!(results, [&a | &b, &a & &b, &a ^ &b, &a - &b]);
        assert_eq!(a.is_subset(&b), results[3].is_empty());
        assert_eq!(a.is_disjoint(&b), results[1].is_empty());
        assert!(results[0].is_superset(&a) && results[3].is_disjoint(&b));
        for (i, result) in results.iter().enumerate() {
            let expected = model.cells().filter(|&(at, &x)| {
                let y = at.column() % 2 == 0;
                [x | y, x & y, x ^ y, x & !y][i]
            });
            assert_eq!(result.len(), expected.clone().count());
            assert!(result.into_iter().eq(expected.map(|(at, _)| at)));
        }
        for symmetry in Symmetry::ALL {
            let image = model.transformed(symmetry);
            assert_eq!(Ok(a.transformed(symmetry)), BitGrid::from_fn(image.height(), image.width(), |at| image[at]));
        }
    }
}

#[test]
#[should_panic(expected = "too large")]
fn a_spare_bit_cannot_be_set() {
    let _ = BitSet::<81, 2>::EMPTY.with(81);
}

#[test]
fn complements_of_bit_grids_stop_at_the_last_cell() {
    for width in [0, 1, 63, 64, 65, 129, 512] {
        let full = !BitGrid::new(1, width).unwrap();
        assert_eq!(Ok(&full), BitGrid::from_fn(1, width, |_| true).as_ref());
        assert!(full.iter().rev().map(|at| at.column()).eq((0..width).rev()));
        let mut empty = full.clone();
        empty -= &BitGrid::from_fn(1, width, |_| true).unwrap();
        assert!(empty.is_empty());
        assert_eq!((full.len(), empty.len()), (width, 0));
        assert_eq!(
            (empty.iter().next(), empty.iter().next_back()),
            (None, None)
        );
    }
}

#[test]
fn a_bit_grid_refuses_outside_cells_and_shows_its_members() {
    let mut grid = BitGrid::new(2, 3).unwrap();
    grid.extend([(1, 2)]);
    let added = [(0, 1), (1, 2), (0, 3), (usize::MAX, 0)].map(|at| grid.checked_insert(at));
    assert_eq!(added, [Some(true), Some(false), None, None]);
    assert_eq!((grid.height(), grid.width()), (2, 3));
    assert_eq!(format!("{grid:?}"), "BitGrid 2×3 {(0, 1), (1, 2)}");
}

#[test]
fn borrowed_sets_iterate_and_supersets_mirror_subsets() {
    let sets = [BitSet::<81, 2>::below(2), BitSet::EMPTY.with(80)];
    assert!(sets.iter().flatten().eq([0, 1, 80]));
    assert!(BitSet::FULL.is_superset(sets[1]) && !sets[1].is_superset(BitSet::FULL));
}
