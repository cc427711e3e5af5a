//! The Towers of Hanoi against a breadth-first search.

use crate::assert_walks;
use recursion_basics::hanoi::{self, HanoiError, IllegalMove, Move, Peg, Peg::*, Position};
use std::collections::{HashMap, VecDeque};

/// For each position, the first move of a shortest way to the tower on `goal`.
fn first_moves(discs: u32, goal: Peg) -> HashMap<Position, Option<Move>> {
    let end = Position::tower(discs, goal).unwrap();
    let (mut first, mut queue) = (HashMap::from([(end, None)]), VecDeque::from([end]));
    while let Some(position) = queue.pop_front() {
        for (from, to) in Peg::ALL.into_iter().flat_map(|a| Peg::ALL.map(|b| (a, b))) {
            for disc in 1..=discs {
                let mut next = position;
                if next.play(Move::new(disc, from, to)).is_ok() && !first.contains_key(&next) {
                    first.insert(next, Some(Move::new(disc, to, from)));
                    queue.push_back(next);
                }
            }
        }
    }
    first
}

#[test]
fn every_small_position_is_solved_the_shortest_way() {
    for (discs, goal) in (0..=5).flat_map(|discs| Peg::ALL.map(|goal| (discs, goal))) {
        let first = first_moves(discs, goal);
        assert_eq!(first.len(), 3_usize.pow(discs));
        for start in first.keys() {
            let (whole, mut position, mut way) = (start.moves_to(goal), *start, Vec::new());
            let mut rest = whole.clone();
            while let Some(step) = first[&position] {
                assert_eq!(rest.position_after(0), Some(position));
                rest.next();
                position.play(step).unwrap();
                way.push(step);
                assert_eq!(whole.position_after(way.len() as u128), Some(position));
            }
            assert_eq!(whole.position_after(way.len() as u128 + 1), None);
            assert_walks(whole, &way);
        }
    }
}

#[test]
fn the_moves_of_the_tallest_tower_lead_from_position_to_position() {
    let moves = hanoi::moves(128, Middle, Left).unwrap();
    assert_eq!(moves.remaining(), u128::MAX);
    assert_eq!(moves.size_hint(), (usize::MAX, None));
    for k in (0..128).flat_map(|s| {
        [
            1 << s,
            (1 << s) - 1,
            (u128::MAX - 1) >> s,
            3_u128.pow(s / 2),
        ]
    }) {
        let mut position = moves.position_after(k).unwrap();
        position.play(moves.get(k).unwrap()).unwrap();
        assert_eq!(moves.position_after(k + 1), Some(position));
    }
    assert_eq!(moves.get(u128::MAX), None);
    assert_eq!(
        moves.position_after(u128::MAX),
        Position::tower(128, Left).ok()
    );
    for discs in [129, u32::MAX] {
        assert_eq!(
            hanoi::moves(discs, Left, Middle).err(),
            Some(HanoiError::TooManyDiscs)
        );
    }
}

#[test]
fn the_checker_names_the_move_and_the_fault() {
    assert_eq!(
        hanoi::check(10, Left, Middle, hanoi::moves(10, Left, Middle).unwrap()),
        Ok(1023)
    );
    let opening = Move::new(1, Left, Middle);
    for (attempt, reason) in [
        (Move::new(0, Left, Right), IllegalMove::NotThere),
        (Move::new(u32::MAX, Left, Right), IllegalMove::NotThere),
        (Move::new(1, Left, Right), IllegalMove::NotThere),
        (Move::new(3, Left, Right), IllegalMove::Covered(2)),
        (Move::new(2, Left, Middle), IllegalMove::OntoSmaller(1)),
        (Move::new(2, Left, Left), IllegalMove::SamePeg),
    ] {
        assert!(matches!(
            hanoi::check(3, Left, Middle, [opening, attempt]),
            Err(HanoiError::Illegal { number: 2, attempt: a, reason: r, .. })
                if (a, r) == (attempt, reason)
        ));
    }
    assert!(matches!(
        hanoi::check(3, Left, Middle, [opening]),
        Err(HanoiError::Unfinished {
            disc: 3,
            goal: Middle,
            ..
        })
    ));
}

#[test]
fn only_legal_stacks_make_a_position() {
    assert_eq!(
        Position::from_stacks([&[3, 1], &[], &[2]]),
        Position::new([Left, Right, Left])
    );
    for stacks in [[&[1][..], &[1], &[]], [&[1], &[0], &[u32::MAX]]] {
        assert!(matches!(
            Position::from_stacks(stacks),
            Err(HanoiError::MissingDisc { disc: 2, .. })
        ));
    }
    assert!(matches!(
        Position::from_stacks([&[], &[1, 2], &[]]),
        Err(HanoiError::OutOfOrder {
            peg: Middle,
            disc: 2,
            ..
        })
    ));
}

#[test]
fn pictures_show_every_disc() {
    for discs in [0, 5, 128] {
        let position = Position::tower(discs, Middle).unwrap();
        assert_eq!(
            position.to_string().matches('=').count() as u32,
            discs * (discs + 1)
        );
        let svg = position.to_svg();
        assert_eq!(svg.matches("</text>").count() as u32, discs + 3);
    }
}
