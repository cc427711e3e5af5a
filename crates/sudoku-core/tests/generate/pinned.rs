//! What a seed gives is a promise to those who publish from it. These values must never change.

use std::fmt::Write;

use sudoku_core::generate::Symmetry;
use sudoku_core::{
    Candidates, Cell, Clue, Digit, Generator, Layout, Level, Puzzle, Rating, Rule, Technique,
    Variant,
};

/// FNV-1a of the givens, regions and cages of the first `count` puzzles.
fn digest(generator: Generator<Puzzle>, count: usize) -> u64 {
    let mut text = String::new();
    for puzzle in generator.puzzles().take(count).map(Result::unwrap) {
        let boxes = puzzle
            .cells()
            .filter_map(|cell| puzzle.layout().box_of(cell));
        write!(text, "{:?}{:?}", puzzle.values(), Vec::from_iter(boxes)).unwrap();
        for rule in puzzle.rules() {
            if let Rule::Cage { cells, sum } = rule {
                let cells = Vec::from_iter(cells.iter().map(|cell| (cell.row(), cell.column())));
                write!(text, "{cells:?}{sum:?}").unwrap();
            }
        }
    }
    hash(&text)
}

fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn a_classic_grid_and_puzzle_are_pinned() {
    let generator = Generator::new(2024);
    let made = [
        generator.grid(365).unwrap().to_string(),
        generator.puzzle(365).unwrap().to_string(),
    ];
    assert_eq!(
        made,
        [
            "821973546976154823534682791742836915195427638683591472218769354369245187457318269",
            "........6...1548..53....7.....8....51.....6..6.3....72.1..693....924........1..6."
        ]
    );
}

fn of(side: usize) -> Generator<Puzzle> {
    Generator::new(7).layout(Layout::new(side).unwrap())
}

/// A generator whose template `change` has made from an empty grid.
fn from(side: usize, change: impl FnOnce(&mut Puzzle, [Cell; 2])) -> Generator<Puzzle> {
    let mut template = Puzzle::new(Layout::new(side).unwrap());
    change(
        &mut template,
        [0, 1].map(|column| Cell::new(0, column).unwrap()),
    );
    Generator::new(7).template(template)
}

fn under(side: usize, variant: Variant) -> Generator<Puzzle> {
    from(side, |template, _| template.add_variant(variant).unwrap())
}

/// Each request comes with the number of puzzles to make, and their digest.
fn assert_pinned<const N: usize>(requests: [(Generator<Puzzle>, usize, u64); N]) {
    let expected = requests.each_ref().map(|request| request.2);
    assert_eq!(
        requests.map(|(generator, count, _)| digest(generator, count)),
        expected
    );
}

#[test]
fn every_way_to_place_givens_is_pinned() {
    let symmetric = (Symmetry::ALL.iter()).map(|&symmetry| digest(of(9).symmetry(symmetry), 5));
    assert_eq!(
        symmetric.fold(0, |all, one| all ^ one),
        14541499202164870362
    );
    let pattern = |side| {
        let cells = Layout::new(side).unwrap().cells();
        of(side).pattern(cells.filter(|cell| (cell.row() * 4 + cell.column()) % 11 < 4))
    };
    assert_pinned([
        (of(9), 200, 18101565009505061064),
        (
            of(9).symmetry(Symmetry::HalfTurn).minimal(),
            5,
            6247893868587828433,
        ),
        (of(9).givens(30..=35), 5, 9824715508863664064),
        (of(9).givens(..=22), 5, 6666917401479216136),
        (of(9).givens(..=20), 1, 10345764220134235300),
        (pattern(9), 3, 5114878861969421767),
        (pattern(6), 2, 12167096443700766144),
        (of(6).givens(..=9), 2, 10500554350275741656),
        (
            of(12).symmetry(Symmetry::QuarterTurn),
            1,
            4716684211048449422,
        ),
        (of(10).minimal(), 1, 6084718724027742457),
    ]);
}

#[test]
fn every_kind_of_layout_and_template_is_pinned() {
    let jigsaw = Layout::jigsaw(b"aaaabbaacbbbcccddbccdddfeeedffeeefff").unwrap();
    let marked = from(6, |template, [first, second]| {
        template.set(first, Digit::new(5)).unwrap();
        template
            .set_marks(second, Some(Candidates::up_to(2)))
            .unwrap();
    });
    assert_pinned([
        (of(6), 5, 12776397433887406286),
        (of(7), 3, 1097077472412555830),
        (of(16), 2, 17248376843942425151),
        (of(64).givens(3900..), 1, 16717727215669653748),
        (
            of(6).layout(Layout::boxes(3, 2).unwrap()),
            3,
            10619338146838505109,
        ),
        (of(6).layout(jigsaw), 3, 9219315947724384652),
        (under(6, Variant::AntiKnight), 3, 12602088359034949244),
        (under(9, Variant::Windoku), 1, 14072144503329048506),
        (under(10, Variant::Diagonal), 1, 14415859742806655316),
        (marked, 3, 8064941692875703911),
    ]);
}

#[test]
fn full_grids_of_other_layouts_are_pinned() {
    let grids =
        [of(4), of(5), under(6, Variant::Diagonal)].map(|one| one.grid(2).unwrap().to_string());
    assert_eq!(
        grids,
        [
            "4123234134121234",
            "1235435142514234321524531",
            "154236632514426351315462541623263145"
        ]
    );
}

#[test]
fn jigsaws_are_pinned() {
    assert_pinned([
        (of(5).jigsaw(), 3, 4236884653143846428),
        (of(6).jigsaw(), 3, 16249297723180152524),
        (of(7).jigsaw(), 3, 10767296694341421279),
        (of(9).jigsaw(), 2, 3899744651883366864),
        (of(11).jigsaw(), 1, 15143033747181855693),
        (
            under(7, Variant::Diagonal).jigsaw(),
            2,
            14586372549466976736,
        ),
        (
            under(5, Variant::AntiKnight).jigsaw(),
            2,
            461818018604923536,
        ),
    ]);
}

#[test]
fn killers_are_pinned() {
    let caged = from(6, |template, cells| {
        let (cells, sum) = (cells.into(), Some(7));
        template.add_rule(Rule::Cage { cells, sum }).unwrap();
    });
    assert_pinned([
        (of(6).killer(), 3, 4375482247595609462),
        (of(9).killer(), 3, 450550976729632636),
        (of(12).killer(), 1, 5390245476947126017),
        (of(7).killer().jigsaw(), 1, 17177119794814111760),
        (of(6).killer().givens(4..), 1, 6923753256206268662),
        (under(6, Variant::Diagonal).killer(), 1, 1707750338053547095),
        (caged.killer(), 2, 2557375617404856679),
    ]);
}

/// These and those below may change, in a release that adds a technique or corrects a rating.
#[test]
fn requests_for_a_difficulty_are_pinned_to_the_scale() {
    let rated = |side, low, high| of(side).rating(Rating::tenths(low)..=Rating::tenths(high));
    assert_pinned([
        (rated(9, 12, 15), 3, 7932590866825052679),
        (rated(9, 30, 45), 3, 4053570255973344728),
        (rated(9, 66, 75), 1, 7320518876926687876),
        (of(9).needs(Technique::XWing), 1, 16719440487548546673),
        (of(9).needs(Technique::WWing), 1, 4340129381863675283),
        (rated(6, 36, 75).killer(), 1, 1069600759463403857),
    ]);
}

#[test]
fn levels_are_pinned_to_the_scale() {
    let steered_killer = of(6).killer().needs(Technique::Skyscraper);
    assert_pinned([
        (of(9).level(Level::Easy), 2, 11127371970274551249),
        (of(9).level(Level::Medium), 2, 4493093392079883750),
        (of(9).level(Level::Hard), 2, 7292899404871178578),
        (of(9).level(Level::Expert), 2, 3598721928995921331),
        (of(9).level(Level::Extreme), 1, 13871907561404208626),
        (
            under(6, Variant::AntiKnight).level(Level::Medium),
            1,
            16179581139343464854,
        ),
        (
            of(9).level(Level::Expert).needs(Technique::Bug),
            1,
            5664455517266588310,
        ),
        (of(16).level(Level::Easy), 1, 8146772250118081913),
        (steered_killer, 1, 6354705434874864766),
        (
            of(6).clues([Clue::Arrow]).needs(Technique::XWing),
            1,
            3033239572324675994,
        ),
        (
            of(9).clues([Clue::Kropki]).level(Level::Extreme),
            1,
            14332414509986366554,
        ),
        (
            of(6).killer().clue_symmetry(Symmetry::HalfTurn),
            2,
            3381481126572344933,
        ),
    ]);
}

#[test]
fn clues_are_pinned_to_the_scale() {
    let digest = |&kind: &Clue| {
        let puzzle = of(6).clues([kind]).level(Level::Easy).generate().unwrap();
        let mut text = format!("{puzzle}{}", puzzle.solve().unwrap());
        for cell in puzzle.rules().flat_map(|rule| rule.cells(puzzle.layout())) {
            write!(text, "{cell}").unwrap();
        }
        hash(&text) as u32
    };
    let expected = [
        920525182, 2895828576, 3880467346, 2588936870, 4190314903, 1722890038, 1399548224,
        3596883252, 1605735208, 2233544580, 4288886758, 3387779506, 262151755,
    ];
    assert_eq!(Vec::from_iter(Clue::ALL[..13].iter().map(digest)), expected);
}
