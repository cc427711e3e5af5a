//! The back end of a Sudoku game: generate, play, check, undo, hint, save and load.

use std::error::Error;

use sudoku_core::explain::Detail;
use sudoku_core::generate::Symmetry;
use sudoku_core::render::Wording;
use sudoku_core::{Budget, Cell, Game, Generator, Hint, Move, Rating};

fn main() -> Result<(), Box<dyn Error>> {
    // Every player gets the same puzzle on the same day.
    let daily = Generator::new(2024)
        .symmetry(Symmetry::HalfTurn)
        .rating(Rating::tenths(26)..=Rating::tenths(34));
    let mut game = Game::new(daily.puzzle(1)?);
    println!("Rated {}\n{}", game.board().rate()?, game.board().picture());

    // The player copies a given into a blank cell of its row, and thinks better of it.
    let puzzle = game.board().puzzle();
    let (given, digit) = puzzle.givens().next().ok_or("no given")?;
    let is_beside = |&cell: &Cell| cell.row() == given.row() && puzzle.get(cell).is_none();
    let blank = puzzle.cells().find(is_beside).ok_or("a full row")?;
    game.play(Move::FillMarks)?;
    game.play_all([Move::Set(blank, digit), Move::StrikeFromPeers(blank)])?;
    println!("Clash: {}.", game.board().clashes()[0]);
    println!("{}", game.board().mistakes()?[0]);
    game.undo();

    // Each press of the hint button gives away a little more.
    let hint = game.board().hint()?;
    for detail in [Detail::Nudge, Detail::Technique, Detail::Step] {
        println!("{}", hint.to_text(Wording::FULL.detail(detail)));
    }

    // A loaded game may be of any size, so its searches have a budget.
    let mut resumed: Game = game.save()?.parse()?;
    assert_eq!(resumed, game);
    let budget = Budget::unlimited().nodes(10_000_000);
    while let Hint::Step(step) = resumed.board().explainer().budget(&budget).hint()? {
        resumed.play(Move::Step(step))?;
    }
    resumed.board().check()?;
    println!("{}\n{}", resumed.board().hint()?, resumed.board().picture());
    Ok(())
}
