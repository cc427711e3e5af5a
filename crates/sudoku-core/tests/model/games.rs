//! Games against a list of whole boards, and marks that are filled afresh.

use backtrack::{Budget, Rng};
use sudoku_core::{Board, Candidates, Cell, Digit, Game, Hint, Layout, Move, Puzzle, Rule};

use crate::samples::{at, cells, empty};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn marks(board: &Board, place: usize) -> String {
    (board.marks(at(place)).iter().map(|one| one.to_string())).collect()
}

fn with_rules(rules: impl IntoIterator<Item = Rule>) -> Board {
    let mut puzzle = Puzzle::default();
    (rules.into_iter()).for_each(|rule| puzzle.add_rule(rule).unwrap());
    Board::new(puzzle)
}

fn cage(places: &[usize], sum: u32) -> Rule {
    let (cells, sum) = (cells(places), Some(sum));
    Rule::Cage { cells, sum }
}

/// Some are outside the grid, above its side, or on a given.
fn random_move(board: &Board, rng: &mut Rng) -> Move {
    let side = board.puzzle().side();
    let cell = Cell::new(rng.index(side + 1), rng.index(side)).unwrap();
    let one = Digit::new(1 + rng.index(side + 1) as u8).unwrap();
    let some = Candidates::from_iter(Candidates::up_to(side).iter().filter(|_| rng.index(2) == 0));
    match rng.index(24) {
        0..6 => Move::Set(cell, one),
        6..9 => Move::Erase(cell),
        9..11 => Move::SetMarks(cell, some),
        11..13 => Move::ToggleMark(cell, one),
        13 => Move::SetCornerMarks(cell, some),
        14 => Move::ToggleCornerMark(cell, one),
        15..18 => Move::StrikeFromPeers(cell),
        18 => Move::FillMarks,
        19 => Move::FillMarksFromClues,
        20 => Move::Restart,
        _ => match (board.explainer().budget(&Budget::unlimited().nodes(500))).hint() {
            Ok(Hint::Step(step)) => Move::Step(step),
            _ => Move::Erase(cell),
        },
    }
}

/// The board after a move, by the board's own methods.
fn after(mut board: Board, one: &Move) -> Option<Board> {
    let puzzle = board.puzzle().clone();
    match *one {
        Move::Set(cell, digit) => board.set(cell, Some(digit)).ok()?,
        Move::Erase(cell) => board.set(cell, None).ok()?,
        Move::SetMarks(cell, all) => board.set_marks(cell, all).ok()?,
        Move::ToggleMark(cell, one) => {
            board.set_marks(cell, board.marks(cell) ^ one.into()).ok()?
        }
        Move::SetCornerMarks(cell, all) => board.set_corner_marks(cell, all).ok()?,
        Move::ToggleCornerMark(cell, one) => {
            (board.set_corner_marks(cell, board.corner_marks(cell) ^ one.into())).ok()?;
        }
        Move::StrikeFromPeers(cell) if !puzzle.layout().contains(cell) => return None,
        Move::StrikeFromPeers(cell) => {
            let held = board.get(cell);
            let less = |all: Candidates| all.iter().filter(|&one| Some(one) != held).collect();
            for peer in puzzle.peers(cell) {
                _ = board.set_marks(peer, less(board.marks(peer)));
                _ = board.set_corner_marks(peer, less(board.corner_marks(peer)));
            }
        }
        Move::FillMarks => {
            for cell in puzzle.cells() {
                let held = puzzle
                    .peers(cell)
                    .into_iter()
                    .filter_map(|at| board.get(at));
                let free = Candidates::up_to(puzzle.side()) - held.collect();
                let is_blank = board.get(cell).is_none();
                _ = board.set_marks(cell, if is_blank { free } else { Candidates::EMPTY });
            }
        }
        Move::FillMarksFromClues => board.refill_marks_from_clues(),
        Move::Step(ref step) => board.apply(step).ok()?,
        Move::Restart => board = Board::new(puzzle),
        _ => unreachable!(),
    }
    Some(board)
}

/// The game as it comes back from each of its stored forms.
#[cfg(feature = "f-puzzles")]
fn reloaded(game: &Game) -> Game {
    let stored: Game = serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
    let text = game.save().unwrap();
    let loaded: Game = text.parse().unwrap();
    assert!(stored == *game && loaded == *game);
    assert_eq!(text.parse::<Board>().unwrap(), *game.board());
    assert_eq!(
        loaded.board().puzzle().symbols(),
        game.board().puzzle().symbols()
    );
    loaded
}

#[test]
fn random_play_matches_a_list_of_whole_boards() {
    let mut variant = empty(6);
    variant.add_rule(cage(&[11, 12, 22], 7)).unwrap();
    variant.add_rule(Rule::AntiKnight).unwrap();
    let texts = [CLASSIC, "1.....2..3.....4", "A..D .C.B B... .D.A"];
    let mut starts = Vec::from(texts.map(|text| text.parse::<Board>().unwrap()));
    starts.extend([variant.into(), Puzzle::new(Layout::new(12).unwrap()).into()]);
    for (seed, start) in (0..20).zip(starts.iter().cycle()) {
        let (mut rng, mut game) = (Rng::new(seed), Game::new(start.clone()));
        let (mut boards, mut now) = (vec![start.clone()], 0);
        for _ in 0..200 {
            match rng.index(20) {
                0..4 => {
                    assert_eq!(game.undo(), now > 0);
                    now -= usize::from(now > 0);
                }
                4..7 => {
                    assert_eq!(game.redo(), now + 1 < boards.len());
                    now += usize::from(now + 1 < boards.len());
                }
                #[cfg(feature = "f-puzzles")]
                7 => game = reloaded(&game),
                choice => {
                    let count = if choice > 16 { 3 } else { 1 };
                    let moves =
                        Vec::from_iter((0..count).map(|_| random_move(game.board(), &mut rng)));
                    let next = moves.iter().try_fold(boards[now].clone(), after);
                    assert_eq!(game.play_all(moves).is_ok(), next.is_some());
                    if let Some(next) = next.filter(|next| *next != boards[now]) {
                        now += 1;
                        boards.splice(now.., [next]);
                    }
                }
            }
            assert_eq!(*game.board(), boards[now], "seed {seed}");
            assert_eq!(
                (game.undo_count(), game.redo_count()),
                (now, boards.len() - 1 - now)
            );
        }
        while game.undo() {}
        assert_eq!(game.board(), start);
    }
}

#[test]
fn marks_filled_afresh_forget_a_wrong_digit() {
    let mut board: Board = CLASSIC.parse().unwrap();
    board.set(at(13), Some(digit(2))).unwrap();
    board.fill_marks();
    board.set(at(13), None).unwrap();
    board.fill_marks();
    assert!(matches!(board.hint(), Ok(Hint::Mistakes(_))));
    board.refill_marks();
    assert!(matches!(board.hint(), Ok(Hint::Step(_))));
    assert_eq!([marks(&board, 13), marks(&board, 14)], ["124", "26"]);
}

#[test]
fn each_clue_alone_gives_its_marks() {
    let mut board = with_rules([
        cage(&[11, 12], 3),
        cage(&[13, 14], 5),
        cage(&[21, 31], 16),
        Rule::Thermometer(cells(&[44, 45, 46, 47])),
        Rule::Whispers {
            line: cells(&[61, 62]),
            gap: 5,
        },
        Rule::Even(at(99)),
    ]);
    board.refill_marks_from_clues();
    let shown = [11, 13, 15, 21, 44, 46, 61, 99].map(|place| marks(&board, place));
    assert_eq!(
        shown,
        [
            "12",
            "1234",
            "123456789",
            "79",
            "123456",
            "345678",
            "12346789",
            "2468"
        ]
    );
    // The first cage is broken now, and the second is not.
    board.set(at(11), Some(digit(4))).unwrap();
    board.refill_marks_from_clues();
    assert_eq!([marks(&board, 12), marks(&board, 13)], ["12356789", "23"]);
}

#[test]
fn a_rule_for_the_whole_grid_strikes_only_beside_a_digit() {
    let mut board = with_rules([Rule::NonConsecutive]);
    board.set(at(55), Some(digit(5))).unwrap();
    board.refill_marks_from_clues();
    assert_eq!(
        [marks(&board, 56), marks(&board, 57)],
        ["123789", "12346789"]
    );
}

/// Every release must load this.
#[cfg(feature = "f-puzzles")]
const SAVED: &str = concat!(
    r#"{"size":2,"grid":[[{"value":1,"given":true},{"value":2}],[{},{}]],"#,
    r#""sudokucorehistory":{"version":1,"undo":[[[1,0,0,0]]],"redo":[[[2,0,3,1]]]}}"#
);

#[cfg(feature = "f-puzzles")]
#[test]
fn a_saved_game_loads_with_its_history() {
    let pretty = format!("\u{feff}{}\r\n", SAVED.replace(",\"", ",\r\n  \""));
    for text in [SAVED, &pretty] {
        let mut game: Game = text.parse().unwrap();
        assert!(game.redo() && !game.redo());
        assert_eq!(marks(game.board(), 21), "12");
        assert_eq!(game.board().corner_marks(at(21)), digit(1).into());
        assert!(game.undo() && game.undo() && game.board().is_untouched());
    }
    let board: Board = SAVED.parse().unwrap();
    assert_eq!(board.save().unwrap().parse(), Ok(Game::new(board)));
}

#[cfg(feature = "f-puzzles")]
#[test]
fn a_damaged_history_is_refused_with_its_cause() {
    for (sound, damaged, cause) in [
        ("\"version\":1", "\"version\":2", "version 2"),
        ("[1,0,0,0]", "[4,0,0,0]", "undo[0]: cell 4 is outside"),
        ("[1,0,0,0]", "[0,0,0,0]", "undo[0]: r1c1 holds a given"),
        ("[1,0,0,0]", "[1,200,0,0]", "the digit 200"),
        ("[1,0,0,0]", "[1,0,0,0],[1,2,0,0]", "each once"),
        ("[1,0,0,0]", "", "one cell or more"),
        ("[2,0,3,1]", "[2,0,3,4]", "redo[0]: "),
        ("\"redo\"", "\"again\"", "unknown field"),
    ] {
        let error = SAVED.replace(sound, damaged).parse::<Game>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
