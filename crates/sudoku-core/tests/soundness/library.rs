//! HoDoKu's regression library: each line is a position, with a step that some technique must find.

use sudoku_core::{Board, Cell, Digit, Puzzle, Step, Technique};

use crate::audit;
use crate::collections::load;

/// The technique for each code. A variant, after a dash, has that of its code unless it is listed.
const CODES: &[(&str, Technique)] = {
    use Technique::*;
    &[
        ("0000", LastCell),
        ("0002", HiddenSingle),
        ("0003", NakedSingle),
        ("0100", Pointing),
        ("0101", Claiming),
        ("0110", LockedPair),
        ("0111", LockedTriple),
        ("0200", NakedPair),
        ("0201", NakedTriple),
        ("0202", NakedQuad),
        ("0210", HiddenPair),
        ("0211", HiddenTriple),
        ("0212", HiddenQuad),
        ("0300", XWing),
        ("0301", Swordfish),
        ("0302", Jellyfish),
        ("0310", FinnedXWing),
        ("0311", FinnedSwordfish),
        ("0312", FinnedJellyfish),
        ("0320", SashimiXWing),
        ("0321", SashimiSwordfish),
        ("0322", SashimiJellyfish),
        ("0331", FrankenSwordfish),
        ("0332", FrankenJellyfish),
        ("0340", FrankenXWing),
        ("0341", FrankenSwordfish),
        ("0342", FrankenJellyfish),
        ("0362", MutantJellyfish),
        ("0363", MutantSquirmbag),
        ("0364", MutantWhale),
        ("03111", SiameseFish),
        ("03121", SiameseFish),
        ("03211", SiameseFish),
        ("03221", SiameseFish),
        ("03411", SiameseFish),
        ("03421", SiameseFish),
        ("03621", SiameseFish),
        ("0400", Skyscraper),
        ("0401", TwoStringKite),
        // An empty rectangle with two candidates in its box.
        ("0402-1", TurbotFish),
        ("0402", EmptyRectangle),
        ("0403", TurbotFish),
        ("0404", DualKite),
        ("0405", DualEmptyRectangle),
        ("0500", SimpleColoring),
        ("0501", SimpleColoring),
        ("0502", MultiColoring),
        ("0503", MultiColoring),
        ("0600-1", UniqueRectangle),
        ("0600-2", IncompleteRectangle),
        ("0601-1", UniqueRectangle),
        ("0601-2", IncompleteRectangle),
        ("0602-1", UniqueRectangle),
        ("0602-2", IncompleteRectangle),
        ("0603-1", UniqueRectangle),
        ("0603-2", IncompleteRectangle),
        ("0604-1", UniqueRectangle),
        ("0604-2", IncompleteRectangle),
        ("0605", UniqueRectangle6),
        ("0606", HiddenRectangle),
        ("0607", AvoidableRectangle),
        ("0608", AvoidableRectangle),
        ("0610", Bug),
        ("0701", FullXChain),
        ("0702", XyChain),
        ("0703", RemotePair),
        ("0706", NiceLoop),
        // A discontinuous loop that places a digit is a loop here, and one that removes it a chain.
        ("0707-1", NiceLoop),
        ("0707-2", Aic),
        ("0708", Aic),
        ("0709-1", GroupedNiceLoop),
        ("0709-2", AlsNiceLoop),
        ("0710-1", GroupedNiceLoop),
        ("0710-2", GroupedAic),
        ("0710-3", AlsNiceLoop),
        ("0710-4", AlsAic),
        ("0711-1", GroupedAic),
        ("0711-2", GroupedAic),
        ("0711-3", AlsAic),
        ("0711-4", AlsAic),
        ("0800", XyWing),
        ("0801", XyzWing),
        ("0803", WWing),
        ("0901", AlsXz),
        ("0902", AlsXyWing),
        ("0903", AlsChain),
        ("0904", DeathBlossom),
        ("1101", SueDeCoq),
        // The library's templates also take account of other digits, where that removes more.
        ("1201", Template),
        ("1201", PatternOverlay),
        ("1202", Template),
        ("1202", PatternOverlay),
    ]
};

/// `436` is 4 in r3c6.
fn candidates(field: &str) -> Vec<(Cell, Digit)> {
    let candidate = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| word.as_bytes()[at] - b'0');
        let cell = Cell::new(usize::from(row) - 1, usize::from(column) - 1);
        cell.zip(Digit::new(digit)).unwrap()
    };
    let mut all = Vec::from_iter(field.split_whitespace().map(candidate));
    all.sort();
    all
}

/// A digit after `+` is the player's, and so are the marks.
fn board(digits: &str, deleted: &str) -> Board {
    let mut givens = digits.to_owned();
    while let Some(at) = givens.find('+') {
        givens.replace_range(at..at + 2, ".");
    }
    let mut board = Board::new(givens.parse::<Puzzle>().unwrap());
    let all: Puzzle = digits.replace('+', "").parse().unwrap();
    for (cell, digit) in all.givens() {
        if board.get(cell).is_none() {
            board.set(cell, Some(digit)).unwrap();
        }
    }
    for (cell, digit) in candidates(deleted) {
        if board.get(cell).is_none() {
            board
                .set_marks(cell, board.candidates(cell) - digit.into())
                .unwrap();
        }
    }
    board
}

/// The removals of a step. The library lists some placements as the removal of the other candidates.
fn removals(step: &Step, board: &Board) -> Vec<(Cell, Digit)> {
    let mut all = step.removals().to_vec();
    for &(cell, digit) in step
        .placements()
        .iter()
        .filter(|_| step.removals().is_empty())
    {
        all.extend(
            (board.candidates(cell) - digit.into())
                .iter()
                .map(|other| (cell, other)),
        );
    }
    all
}

/// The lines whose step is not found as it is listed. Some have techniques whose steps remove all
/// that the line does, between them.
const EXCEPTIONS: &[(usize, &[Technique])] = {
    use Technique::*;
    &[
        // Siamese mutant jellyfish. Their halves are found, but not on one base.
        (754, &[MutantSwordfish, MutantJellyfish]),
        (755, &[MutantSwordfish, MutantJellyfish]),
        // These list removals of two digits, which no kite can have.
        (836, &[]),
        (838, &[]),
        // The loop that is found removes these candidates and some more.
        (1152, &[NiceLoop]),
        (1157, &[NiceLoop]),
        (1159, &[NiceLoop]),
        (1247, &[GroupedNiceLoop]),
        // Only the shortest chain between two nodes is followed, and the listed one is another.
        (1253, &[]),
        (1455, &[]),
    ]
};

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn each_technique_finds_the_steps_of_the_regression_library() {
    let (text, mut lines, mut missed) = (load("rated/reglib-1.3.txt"), 0, Vec::new());
    for (number, line) in (1..)
        .zip(text.lines())
        .filter(|line| line.1.starts_with(':'))
    {
        let fields = Vec::from_iter(line.split(':'));
        let of =
            |code: &str| Vec::from_iter(CODES.iter().filter(|row| row.0 == code).map(|row| row.1));
        let mut techniques = of(fields[1]);
        if techniques.is_empty() {
            techniques = of(fields[1].split('-').next().unwrap());
        }
        assert!(!techniques.is_empty(), "line {number}");
        let board = board(fields[3], fields[4]);
        let find = |techniques: &[Technique]| {
            board
                .explainer()
                .techniques(techniques.to_vec())
                .steps()
                .unwrap()
        };
        let (steps, solution) = (find(&techniques), board.puzzle().solve().unwrap());
        let (removed, placed) = (
            candidates(fields[5]),
            candidates(fields.get(6).unwrap_or(&"")),
        );
        let found = steps.iter().find(|step| match removed.is_empty() {
            true => step.placements() == placed,
            false => removals(step, &board) == removed,
        });
        for step in steps
            .iter()
            .step_by(steps.len().div_ceil(3).max(1))
            .chain(found)
        {
            audit::step(step, &board, &solution);
        }
        lines += 1;
        if fields[1].ends_with("-x") {
            assert_eq!(steps, [], "line {number}");
        } else if found.is_none() {
            missed.push(number);
        }
        if let Some((_, others @ [_, ..])) = EXCEPTIONS.iter().find(|one| one.0 == number) {
            let all = Vec::from_iter(find(others).iter().flat_map(|step| removals(step, &board)));
            assert!(
                removed.iter().all(|mark| all.contains(mark)),
                "line {number}"
            );
        }
    }
    assert_eq!(missed, Vec::from_iter(EXCEPTIONS.iter().map(|one| one.0)));
    assert!(100 * missed.len() <= lines);
}
