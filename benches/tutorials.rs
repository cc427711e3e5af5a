//! Tests the pages under `docs`: their Rust examples run, and their pictures are current.

#[cfg(doctest)]
#[doc = include_str!("../docs/recursion.md")]
mod recursion {}

#[cfg(doctest)]
#[doc = include_str!("../docs/constraints.md")]
mod constraints {}

#[cfg(doctest)]
#[doc = include_str!("../docs/generating.md")]
mod generating {}

#[cfg(doctest)]
#[doc = include_str!("../docs/long-counts.md")]
mod long_counts {}

#[cfg(doctest)]
#[doc = include_str!("../docs/magic-squares.md")]
mod magic_squares {}

#[cfg(doctest)]
#[doc = include_str!("../docs/pencil-method.md")]
mod pencil_method {}

#[cfg(doctest)]
#[doc = include_str!("../docs/techniques.md")]
mod techniques {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

#[cfg(test)]
mod tests {
    use std::{env, fs, path::Path};

    use backtrack::{Recorder, Search, queens::Rows};
    use recursion_basics::grid_bitset::{Color, Drawing, Grid, Point, Stroke};
    use recursion_basics::textbook::{Factorial, Fibonacci};
    use recursion_basics::{OverflowError, Recursion};
    use sudoku_core::explain::{Explanation, Method};
    use sudoku_core::render::{Narrator, Notation, Wording};
    use sudoku_core::{Step, Sudoku};

    fn read(page: &str) -> String {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(page)).unwrap()
    }

    /// Checks a picture that `page` shows. Run with `UPDATE_PICTURES=1` to redraw it.
    fn check_picture(page: &str, name: &str, picture: &str) {
        let name = format!("pictures/{name}.svg");
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../docs")
            .join(&name);
        if env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, picture).unwrap();
        }
        assert_eq!(fs::read_to_string(path).unwrap(), picture, "{name}");
        assert!(page.contains(&name), "{name}");
    }

    /// The step of this number, from 1, and its picture.
    fn step(explanation: &Explanation, number: usize, wording: Wording) -> (&Step, String) {
        let (step, before) = explanation.steps()[..number].split_last().unwrap();
        let mut board = explanation.start().clone();
        before.iter().for_each(|step| board.apply(step).unwrap());
        (step, step.to_svg(&board, wording))
    }

    /// The puzzle that follows these words on a page.
    fn puzzle(page: &str, after: &str) -> Sudoku {
        page.split_once(after).unwrap().1[..81].parse().unwrap()
    }

    #[test]
    fn the_pencil_tutorial_quotes_and_draws_the_real_steps() {
        let page = read("docs/pencil-method.md");
        let sudoku = puzzle(&page, "--method pencil ");
        let explanation = sudoku.explainer().method(Method::Pencil).explain().unwrap();
        let pictures: Vec<_> = page.split("(pictures/pencil-").skip(1).collect();
        assert!(pictures.len() >= 5);
        for name in pictures.iter().map(|rest| rest.split_once('.').unwrap().0) {
            let picture = match name {
                "start" => sudoku.picture().to_svg(),
                "end" => sudoku.picture().solution(explanation.solution()).to_svg(),
                _ => {
                    let (step, picture) =
                        step(&explanation, name.parse().unwrap(), Wording::PENCIL);
                    assert!(page.contains(&step.to_text(Wording::PENCIL)), "step {name}");
                    picture
                }
            };
            check_picture(&page, &format!("pencil-{name}"), &picture);
        }
        let (front, trial) = (read("README.md"), step(&explanation, 69, Wording::PENCIL));
        assert!(front.contains(&trial.0.to_text(Wording::PENCIL)));
        check_picture(&front, "pencil-69", &trial.1);
        assert!(page.contains(&format!("{} steps", explanation.steps().len())));
    }

    #[test]
    fn the_page_of_techniques_quotes_and_draws_the_real_steps() {
        let page = read("docs/techniques.md");
        let examples = Vec::from_iter(page.split("(pictures/technique-").skip(1));
        assert!(examples.len() >= 10);
        for example in examples {
            let (name, sudoku) = (
                example.split_once('.').unwrap().0,
                puzzle(example, "From `"),
            );
            let explanation = sudoku
                .explainer()
                .method(Method::Players)
                .explain()
                .unwrap();
            let place = explanation
                .iter()
                .position(|step| step.technique().name() == name);
            let (step, picture) = step(&explanation, place.unwrap() + 1, Wording::FULL);
            let narrator = Narrator::new(Wording::FULL.notation(Notation::Eureka));
            assert!(
                example.contains(&narrator.puzzle(explanation.start().puzzle()).step(step)),
                "{name}"
            );
            check_picture(&page, &format!("technique-{name}"), &picture);
        }
    }

    #[test]
    fn the_variant_tutorial_quotes_and_draws_the_real_steps() {
        let page = read("docs/variant-logic.md");
        let text = page.split_once("explain '").unwrap().1;
        let puzzle: sudoku_core::Puzzle = text.split_once('\'').unwrap().0.parse().unwrap();
        let explanation = puzzle.explain().unwrap();
        for number in [1, 3, 5, 16, 19, 20] {
            let (step, picture) = step(&explanation, number, Wording::FULL);
            assert!(page.contains(&step.to_string()), "step {number}: {step}");
            if number != 3 {
                check_picture(&page, &format!("variant-{number}"), &picture);
            }
        }
        check_picture(&page, "variant-start", &puzzle.picture().to_svg());
        let end = puzzle.picture().solution(explanation.solution()).to_svg();
        check_picture(&page, "variant-end", &end);
        assert!(page.contains(&format!("{} steps", explanation.steps().len())));
    }

    /// The stack at each call and return of `factorial(n)`, side by side.
    fn stacks(n: u64) -> String {
        let mut drawing = Drawing::new(&Grid::from_fn(0, 0, |_| "").unwrap());
        let at = |up: i32, right: i32| Point::center((0, 0)).offset(-up, right);
        let factorial = Factorial::<u64>::new();
        for (x, event) in (0..).step_by(210).zip(factorial.runner().events(n)) {
            let event = event.unwrap();
            let (top, words) = match event.output() {
                None => (Color::BLUE, "call".into()),
                Some(result) => (Color::GREEN, format!("returns {}", result.unwrap())),
            };
            drawing.label(at(-65, x), words, top);
            for (below_top, n) in event.stack().enumerate() {
                let y = 64 * (event.depth() - 1 - below_top) as i32;
                let color = if below_top == 0 { top } else { Color::GRAY };
                let frame = Stroke::new(color.pale()).width(58);
                drawing.line([at(y, x - 72), at(y, x + 72)], frame);
                drawing.label(at(y, x), format_args!("factorial({n})"), Color::BLACK);
            }
        }
        drawing.to_svg()
    }

    #[test]
    fn the_recursion_pictures_are_current() {
        let call = |name| move |n: &u64| format!("{name}({n})");
        let value = |result: &Result<u64, OverflowError>| result.unwrap().to_string();
        let (factorial, fib) = (Factorial::new(), Fibonacci::new());
        let chain = factorial
            .runner()
            .record_with(4, 100, call("factorial"), value);
        let naive = fib.runner().record_with(5, 100, call("fib"), value);
        let memo = fib
            .runner()
            .memoized()
            .record_with(5, 100, call("fib"), value);
        let mut queens = Recorder::new(100, |column: &usize| column + 1);
        let search = Search::new(Rows::new(4).unwrap()).observe(&mut queens);
        assert_eq!(search.solutions().count(), 2);

        let tutorial = read("docs/recursion.md");
        check_picture(&tutorial, "calls-stack", &stacks(4));
        for (name, tree) in [
            ("factorial", chain.tree()),
            ("fibonacci", naive.tree()),
            ("memoised", memo.tree()),
            ("queens", queens.tree()),
        ] {
            check_picture(&tutorial, &format!("calls-{name}"), &tree.to_svg());
        }
    }
}
