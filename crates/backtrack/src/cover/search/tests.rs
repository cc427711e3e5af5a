//! Every representation against brute force, on random small problems.

use alloc::{sync::Arc, vec, vec::Vec};

use super::depth_first::Representation;
use super::{bits::Bits, masks::Masks, sparse::Sparse, *};
use crate::{Budget, Count, Part, Rng};

fn random_table(rng: &mut Rng, has_multiplicities: bool) -> Table {
    let mut below = |bound: u32| *rng.choose(&Vec::from_iter(0..bound)).unwrap();
    let mut table = Table::new();
    for _ in 0..below(8) {
        let least = below(3);
        table.kinds.push(match below(4) {
            0 => Kind::Secondary,
            1 if has_multiplicities => {
                let most = least + below(3);
                Kind::Primary { least, most }
            }
            _ => Kind::ONCE,
        });
    }
    for _ in 0..below(12) {
        for (item, &kind) in table.kinds.iter().enumerate() {
            if below(3) == 0 {
                let colour = below(3).checked_sub(1).filter(|_| kind == Kind::Secondary);
                table.entries.push(Entry::new(item as u32, colour));
            }
        }
        table.end_option();
    }
    table
}

/// Tries every set of options against the definition.
fn brute_force(table: &Table, forced: &[u32]) -> Vec<Vec<u32>> {
    let is_solution = |set: &Vec<u32>| {
        let is_covered = |(item, kind): (usize, &Kind)| {
            let entries = set.iter().flat_map(|&option| table.option(option));
            let entries = entries.filter(|entry| entry.item() == item);
            let uses: Vec<_> = entries.map(|entry| entry.colour()).collect();
            match *kind {
                Kind::Primary { least, most } => (least..=most).contains(&(uses.len() as u32)),
                _ => uses.len() < 2 || uses.iter().all(|c| c.is_some() && *c == uses[0]),
            }
        };
        let is_allowed = |option: &u32| table.has_primary(*option) || forced.contains(option);
        forced.iter().all(|option| set.contains(option))
            && set.iter().all(is_allowed)
            && table.kinds.iter().enumerate().all(is_covered)
    };
    let members = |bits: u32| {
        (0..table.options())
            .filter(|n| bits >> n & 1 == 1)
            .collect()
    };
    let sets = (0..1 << table.options()).map(members);
    let mut solutions: Vec<_> = sets.filter(is_solution).collect();
    solutions.sort();
    solutions
}

/// A search in each representation that can hold the matrix.
fn searches(matrix: &Arc<Matrix>, part: Part) -> Vec<Search> {
    let search = |state| {
        let set_up = &mut SetUpMeter::new(None);
        let mut search = Search::new(matrix.clone(), Share::of(part), set_up).unwrap();
        search.state = state;
        search
    };
    let mut all = vec![search(Representation::Sparse(
        Sparse::new(matrix, &mut SetUpMeter::new(None)).unwrap(),
    ))];
    let sparse = Sparse::new(matrix, &mut SetUpMeter::new(None)).unwrap();
    all.push(search(Representation::Sparse(sparse.swapping(2))));
    let sparse = Sparse::new(matrix, &mut SetUpMeter::new(None)).unwrap();
    all.push(search(Representation::Sparse(sparse.swapping(64))));
    if let Some(strikes) = Masks::strikes(matrix) {
        let masks = Masks::new(matrix, strikes, &mut SetUpMeter::new(None)).unwrap();
        all.push(search(Representation::Masks(masks)));
    }
    if matrix.is_exact {
        all.push(search(Representation::Bits(
            Bits::new(matrix, &mut SetUpMeter::new(None)).unwrap(),
        )));
    }
    all
}

fn list(mut search: Search) -> Vec<Vec<u32>> {
    let mut meter = Budget::unlimited().meter();
    core::iter::from_fn(|| search.next(&mut meter).unwrap().map(<[u32]>::to_vec)).collect()
}

#[test]
fn representations_agree_with_brute_force() {
    let (mut rng, mut solutions) = (Rng::new(1), 0);
    for round in 0..1500 {
        let table = random_table(&mut rng, round % 2 == 0);
        let forced = Vec::from_iter((0..table.options()).filter(|n| (round + n) % 17 == 0));
        let expected = brute_force(&table, &forced);
        solutions += expected.len();
        let matrix = Arc::new(Matrix::new(&table, &forced, &mut SetUpMeter::new(None)).unwrap());
        for representation in 0..searches(&matrix, Part::WHOLE).len() {
            let search = |part| searches(&matrix, part).swap_remove(representation);
            for total in [1, 3] {
                let parts = (1..=total).map(|number| Part::new(number, total).unwrap());
                let mut found: Vec<_> = parts.flat_map(|part| list(search(part))).collect();
                found.sort();
                assert_eq!(found, expected, "{table:?} with {forced:?}");
            }
            for memory in [0, 200, 1 << 20] {
                let (mut search, mut memo) = (search(Part::WHOLE), Memo::new(&matrix, memory));
                let budget = Budget::unlimited().nodes(1 + u64::from(round % 5));
                let mut counts = core::iter::repeat_with(|| {
                    search
                        .count(&mut budget.meter(), &mut memo, u64::MAX)
                        .unwrap()
                });
                let count = counts.find(|count| count.stopped().is_none()).unwrap();
                assert_eq!(count, Count::Exact(expected.len() as u128), "{table:?}");
            }
        }
    }
    assert!(solutions > 2000, "only {solutions} solutions were checked");
}

/// These have enough options for the bit sets to be packed into smaller submatrices.
#[test]
fn representations_give_one_order_on_larger_problems() {
    for seed in 0..2 {
        let (mut rng, mut table) = (Rng::new(seed), Table::new());
        table.kinds = [vec![Kind::ONCE; 28], vec![Kind::Secondary; 4]].concat();
        let mut items = Vec::from_iter(0..32);
        for option in 0..700 {
            rng.shuffle(&mut items);
            for &item in &items[..5 + option as usize % 3] {
                let colour = (item >= 28).then_some(option % 2);
                table.entries.push(Entry::new(item, colour));
            }
            table.end_option();
        }
        let matrix = Arc::new(Matrix::new(&table, &[], &mut SetUpMeter::new(None)).unwrap());
        let lists = Vec::from_iter(searches(&matrix, Part::WHOLE).into_iter().map(list));
        assert!(!lists[0].is_empty());
        assert!(lists.iter().all(|list| *list == lists[0]));
    }
}

/// Most choices here are forced, and the bit sets take them without a count.
#[test]
fn representations_give_one_order_on_sparse_problems() {
    for seed in 0..5 {
        let (mut rng, mut table) = (Rng::new(seed), Table::new());
        table.kinds = vec![Kind::ONCE; 90];
        let mut items = Vec::from_iter(0..90);
        for _ in 0..6 {
            rng.shuffle(&mut items);
            for option in items.chunks(3) {
                table
                    .entries
                    .extend(option.iter().map(|&item| Entry::new(item, None)));
                table.end_option();
            }
        }
        let matrix = Arc::new(Matrix::new(&table, &[], &mut SetUpMeter::new(None)).unwrap());
        let lists = Vec::from_iter(searches(&matrix, Part::WHOLE).into_iter().map(list));
        assert!(lists[0].len() >= 6);
        assert!(lists.iter().all(|list| *list == lists[0]));
    }
}

/// Every bit of a word is in use, and one option strikes more items than a word has bits.
#[test]
fn masks_hold_full_words_and_long_lists() {
    let (mut rng, mut table) = (Rng::new(1), Table::new());
    table.kinds = vec![Kind::ONCE; 160];
    let mut items = Vec::from_iter(0..160);
    for _ in 0..u32::BITS {
        rng.shuffle(&mut items);
        for option in items.chunks(16) {
            let entries = option.iter().map(|&item| Entry::new(item, None));
            table.entries.extend(entries);
            table.end_option();
        }
    }
    let matrix = Arc::new(Matrix::new(&table, &[], &mut SetUpMeter::new(None)).unwrap());
    let lists = Vec::from_iter(searches(&matrix, Part::WHOLE).into_iter().map(list));
    assert_eq!((lists.len(), lists[0].len()), (5, 32));
    assert!(lists.iter().all(|list| *list == lists[0]));
}
