//! Every message, with its arguments and its English. [`Message::fill`] describes the slots.
//!
//! [`Message::fill`]: super::Message::fill

use alloc::string::String;

use super::phrases::{Or, Phraser};
use crate::{Candidates, Cell, Digit, House, Rating, Rule, Technique};

/// Each line becomes a method of [`Phraser`]. Its name is the message's id.
macro_rules! messages {
    ($($id:ident($($name:ident: $type:ty),*) $english:literal;)*) => {
        pub(super) const ENGLISH: &[(&str, &str)] = &[$((stringify!($id), $english)),*];

        #[allow(clippy::too_many_arguments, reason = "a message has one for each slot")]
        impl Phraser<'_> {$(
            pub(super) fn $id(&self, $($name: $type),*) -> String {
                const NAMES: &[&str] = &[$(stringify!($name)),*];
                self.word(&(stringify!($id), $english, NAMES), &[$(&$name),*])
            }
        )*}
    };
}

messages! {
    // Names and lists.
    and(first: &str, last: &str) "{first} and {last}";
    or(first: &str, last: &str) "{first} or {last}";
    comma_and(first: &str, last: &str) "{first}, and {last}";
    comma_or(first: &str, last: &str) "{first}, or {last}";
    candidate() "candidate";
    pencil_mark() "mark";
    row(label: &str) "row {label}";
    rows(labels: &str) "rows {labels}";
    column(label: &str) "column {label}";
    columns(labels: &str) "columns {labels}";
    one_box(label: &str) "box {label}";
    boxes(labels: &str) "boxes {labels}";
    disjoint_group(label: &str) "disjoint group {label}";
    region(label: &str) "region {label}";
    falling_diagonal() "the falling diagonal";
    rising_diagonal() "the rising diagonal";
    is(cell: Cell, digit: Digit) "{cell} is {digit}";
    is_not(cell: Cell, digit: Digit) "{cell} is not {digit}";
    is_one_of(cell: Cell, digits: Or<Candidates>) "{cell} is {digits}";
    digit_in(digit: Digit, cell: Cell) "{digit} in {cell}";
    digits_from(digits: Candidates, cells: &[Cell]) "{digits} from {cells}";
    cell_with(cell: Cell, digits: Or<Candidates>) "{cell} ({digits})";
    statement(facts: &str) "{facts}.";

    // Headings and results.
    heading(technique: Technique, rating: Rating) "{technique} ({rating}):";
    inner_heading(technique: Technique) "{technique}:";
    yes_or_no() "Yes or no?";
    true_or_false() "True or false?";
    or_else() "Or?";
    remove(marks: &str) "remove {marks}";
    strike(marks: &str) "strike {marks}";
    so(result: &str) "So {result}.";
    avoid_that(result: &str) "To avoid that, {result}.";
    either_way(result: &str) "Either way, {result}.";
    in_every_case(result: &str) "In every case, {result}.";
    no_result() "There is nothing to strike.";

    // Premises.
    needs_digit(house: House, digit: Digit) "{^house} needs its {digit}.";
    only_in(house: House, digit: Digit, cells: Or<&[Cell]>) "In {house}, {digit} can only be in {cells}.";
    rule_demands(rule: &Rule, english: &str) "{english}";
    custom_rule(name: &str) "The rule \"{name}\" must hold.";
    deadly_pair(cells: &[Cell], digits: Candidates) "If {cells} held only {digits}, the two could swap and the puzzle would have a second solution.";
    deadly_grid(spares: &str) "Without {spares}, every blank would have two candidates and every digit two places in each house, and the puzzle would have a second solution.";
    spare(digit: Digit, cell: Cell) "the {digit} in {cell}";
    spares() "the spare candidates";

    // Singles, intersections and subsets.
    strike_out(cell: Cell, seen: &str) "{cell} sees {seen}.";
    last_cell(cell: Cell, house: House, digit: Digit) "{cell} is the only blank in {house}, which lacks only {digit}.";
    hidden_single(cell: Cell, house: House, digit: Digit) "The only place for {digit} in {house} is {cell}.";
    only_mark(cell: Cell, house: House, digit: Digit) "The mark {digit} appears only once in {house}, in {cell}.";
    naked_single(cell: Cell, digit: Digit, mark: &str) "The last {mark} in {cell} is {digit}.";
    locked(houses: &[House], digit: Digit) "That puts it in {houses}, which can hold no other {digit}.";
    direct_locked(house: House, digit: Digit, houses: &[House], cell: Cell, last: House) "In {house}, {digit} can only be in {houses}, which can hold no other {digit}. That leaves {cell} as its only place in {last}.";
    hidden_subset(house: House, digits: Candidates, cells: &[Cell]) "In {house}, the digits {digits} can only be in {cells}, so those cells have room for nothing else.";
    leaves_single(cell: Cell, digit: Digit, house: House) "That leaves {cell} as the only place for {digit} in {house}.";
    naked_subset(cells: &[Cell], digits: Candidates, houses: &[House]) "{cells} have only {digits} between them, which leaves none of those for the rest of {houses}.";
    naked_subset_by_sight(cells: &[Cell], digits: Candidates) "{cells} have only {digits} between them, which leaves none of those for a cell that sees them all.";

    // Fish, links, wings, sets and colours.
    fish(digit: Digit, base: &[House], cover: &[House]) "In {base}, the digit {digit} can only be in {cover}. Each of those gets its {digit} there, and can hold no other.";
    finned_fish(digit: Digit, base: &[House], cover: &[House], fins: Or<&[Cell]>) "In {base}, the digit {digit} can only be in {cover}, or in the fin, {fins}. Either the fin holds {digit}, or {cover} get their {digit}s in {base}. Either way, no other cell of {cover} that sees all of the fin is {digit}.";
    links_meet(houses: &[House], digit: Digit) "These links meet in {houses}, with room for one {digit} at each meeting.";
    links_meet_by_sight(digit: Digit) "These links meet in cells that see each other, with room for one {digit} at each meeting.";
    links_close(digit: Digit) "They close a loop, which gives each of those its {digit}.";
    links_end(digit: Digit) "Hence one of the two free ends is {digit}, and a cell that sees both is not.";
    wing(pivot: Cell, ends: &[Cell], digit: Digit) "Whatever {pivot} holds, one of {ends} is {digit}, and a cell that sees each of those is not.";
    w_wing(linked: Digit, digit: Digit, ends: Or<&[Cell]>) "Wherever that {linked} goes, it leaves {digit} in {ends}, and a cell that sees both is not {digit}.";
    sets_need_digit(digit: Digit) "With no {digit} among them, these cells have too few digits to go round, and a cell that sees all their {digit}s cannot hold one.";
    sets_need_all() "These cells need every one of their digits, so a cell that sees all their places for a digit cannot hold it.";
    aligned(cells: &str) "Go through the ways to fill {cells}.";
    both_see(cells: &str) "Both see {cells}.";
    all_three_see(cells: &str) "All three see {cells}.";
    aligned_fails(marks: &str, mark: &str) "Every way with {marks} repeats a digit in cells that see each other, or leaves a cell that they see with no {mark}.";
    colouring(digit: Digit, houses: &[House]) "The digit {digit} has two places in each of {houses}. Give these places two colours by turns: all of one colour are {digit}. A colour that sees itself is false, and so is any {digit} that sees both colours.";
    digits_at(digits: Candidates, cells: &[Cell]) "{digits} in {cells}";
    cluster(first: &str, second: &str) "Strong links make just one of two colours true: ({first}) or ({second}).";
    colour_fails(colour: i64, mark: &str) "The {colour|first|second} colour clashes with itself, or leaves a cell no {mark}.";
    colours_strike() "Whatever clashes with both colours is false.";
    sees_both_colours() "The first colour of the first pair sees both colours of the second, so it is false.";
    clusters_clash() "Where a colour sees one of the other pair, one of their two opposites is true, and whatever sees both of those is false.";
    fish_uses_two(digit: Digit) "Nor can {digit} stand where two of the covering houses cross, since that would use up both.";
    template(digit: Digit) "Go through the ways to set {digit} in every house that lacks it, and keep only the places that those use.";
    overlay(digits: Candidates, digit: Digit) "Go through the ways to set each of {digits} in every house that lacks it. Drop a way if it uses a cell that all ways of another digit need, and repeat. Keep only the places that the ways for {digit} still use.";
    and_likewise(first: &str, second: &str) "{first} Likewise: {second}";
    petal(stem: Cell, digit: Digit, cells: &[Cell], digits: Candidates) "If {stem} is {digit}, {cells} {cells|is|are} left with {digits}.";
    blossom(digits: Candidates) "One of those sets therefore holds {digits}, which rules out {digits|that digit|each of those} in a cell that sees all its places there.";
    sue_de_coq(crossing: &[Cell]) "These cells have no digit to spare, and no digit of {crossing} can be used twice among them.";
    wing_needs(cells: &[Cell], house: House, digits: Candidates) "With {cells}, those take {digits} from the rest of {house}.";

    // Alternating inference chains.
    none_is(cells: &[Cell], digit: Digit) "{cells} {cells|is|are} not {digit}";
    lies_in(digit: Digit, cells: Or<&[Cell]>) "{digit} is in {cells}";
    cell_takes(digit: Digit) "it is {digit}";
    house_takes(house: House, digit: Digit, cells: Or<&[Cell]>) "{house} has its {digit} in {cells}";
    set_takes(cells: &[Cell], digits: Candidates, digit: Digit, places: Or<&[Cell]>) "{cells} are left with {digits}, and {digit} is in {places}";
    first_link(denial: &str, result: &str) "If {denial}, {result}.";
    next_link(denial: &str, result: &str) "Then {denial}, so {result}.";
    chain_ends(first: &str, last: &str) "Hence either {first}, or {last}, and whatever clashes with both is false.";
    chain_returns(end: &str) "That is a contradiction, which shows that {end}.";
    chain_closes(denial: &str) "Then {denial}, which closes a loop. It runs this way or the other way round, so where two links meet, one of the two ends is true, and whatever clashes with both is false.";
    sets_in_loop() "A set in the loop holds all its other digits either way.";
    outer_sets_share(digits: Candidates) "The same goes for {digits}, which the first and the last set also share.";
    remote_pair(cells: &[Cell], digits: Candidates) "{cells} hold {digits} by turns, since each sees the next. A cell that sees an odd and an even one of them holds neither.";
    loop_mark() "loop";
    rectangle_type(number: i64) "type {number}";

    // Innies and outies.
    cages(count: i64) "the {count} cages";
    cage() "the cage";
    innies(houses: &[House], whole: i64, cages: &str, caged: i64, left: i64, innies: &[Cell]) "{^houses} {houses|sums|sum} to {whole}, and {cages} within {houses|it|them} to {caged}. That leaves {left} for {innies}.";
    outies(houses: &[House], whole: i64, cages: &str, caged: i64, left: i64, outies: &[Cell]) "{^houses} {houses|sums|sum} to {whole}, and {cages} covering {houses|it|them} to {caged}. That leaves {left} for {outies}, outside.";
    innies_and_outies(houses: &[House], whole: i64, cages: &str, caged: i64, innies: &[Cell], gap: &str, outies: &[Cell]) "{^houses} {houses|sums|sum} to {whole}, and {cages} covering all of {houses|it|them} but {innies} to {caged}. What is left inside must make {gap} {outies}, outside.";
    as_much_as() "as much as";
    more_than(gap: i64) "{gap} more than";
    less_than(gap: i64) "{gap} less than";

    // The names of clues.
    grid_rule_name(rule: &Rule) "the {rule} rule";
    custom_rule_name(name: &str) "the rule \"{name}\"";
    cage_name(sum: i64, cell: Cell) "the {sum} cage at {cell}";
    little_killer_name(sum: i64, first: Cell, last: Cell) "the {sum} little killer at {first}–{last}";
    sandwich_name(sum: i64, house: House) "the {sum} sandwich in {house}";
    outside_name(value: i64, rule: &Rule, first: Cell, last: Cell) "the {value} {rule} at {first}–{last}";
    cell_clue_name(rule: &Rule, cell: Cell) "the {rule} at {cell}";
    line_clue_name(rule: &Rule, first: Cell, last: Cell) "the {rule} at {first}–{last}";
    choice_name(first: Cell, last: Cell) "the choice of rules at {first}–{last}";
    cells_under(cells: &[Cell], clues: &str) "{cells} under {clues}";
    that_sum() "that sum";
    cages_making(count: i64, total: i64) "the {count} cages that make {total}";
    house_with(house: House, clues: &str) "{house} with {clues}";
    house_with_clues(house: House, count: i64) "{house} with its {count} clues";

    // What clues say.
    allows_only(clues: &str, digits: Or<Candidates>) "{^clues} allows only {digits}.";
    each_allows_only(rule: &Rule, digits: Or<Candidates>) "Each {rule} allows only {digits}.";
    whisper_has_no(digits: Or<Candidates>) "A whisper has no {digits}, since no digit is far enough from {digits|it|those}.";
    no_partner(rule: &Rule, digits: Or<Candidates>) "On any {rule}, no digit can go with {digits}.";
    goes_only_with(clues: &str, cell: Cell, digits: Or<Candidates>, partners: Or<Candidates>, others: &[Cell]) "{cell} is {digits}, which by {clues} goes only with {partners} in {others}.";
    cannot_go_with(clues: &str, cell: Cell, digits: Or<Candidates>, marks: &str) "{cell} is {digits}, which by {clues} cannot go with {marks}.";
    greater(clues: &str, cell: Cell, others: &[Cell], digit: Digit) "By {clues}, {cell} is greater than {others}, and it is at most {digit}.";
    less(clues: &str, cell: Cell, others: &[Cell], digit: Digit) "By {clues}, {cell} is less than {others}, and it is at least {digit}.";
    same_both(clues: &str, cells: &[Cell], digits: Candidates) "By {clues}, {cells} are the same, and they share only {digits}.";
    by_clues_that_strikes(clues: &str, marks: &str) "By {clues}, it strikes {marks}.";
    lacks(clues: &str, marks: &str, needed: Or<Candidates>, cell: Cell) "By {clues}, {marks} would need {needed} in {cell}, which has no such candidate.";
    nothing_goes_with(clues: &str, cell: Cell, marks: &str) "By {clues}, no digit in {cell} could go with {marks}.";
    same(clues: &str, others: &[Cell], cell: Cell, digits: Or<Candidates>) "By {clues}, {others} {others|is|are} the same as {cell}, which is {digits}.";
    rising(clues: &str) "Digits rise along {clues}, so each cell must leave room for those before it and after it.";
    alternation(clues: &str, first: &str, second: &str, cell: Cell) "Digits along {clues} are {first} and {second} by turns, and {cell} is {first}.";
    low(digits: &str) "low {digits}";
    high(digits: &str) "high {digits}";
    odd() "odd";
    even() "even";
    crowded(clues: &str, cell: Cell, digits: Or<Candidates>, others: &[Cell], partners: Or<Candidates>) "By {clues}, {digits} in {cell} would leave {others} only {partners}: too few, as they must differ.";
    leaves_nothing(clues: &str, cell: Cell, digits: Or<Candidates>, others: &[Cell]) "By {clues}, {digits} in {cell} would leave {others} nothing.";
    also_crowded(digits: Or<Candidates>, partners: Or<Candidates>) "Likewise, {digits} would leave them only {partners}.";
    also_nothing(digits: Or<Candidates>) "Likewise, {digits} would leave them nothing.";
    look_at(clues: &str) "Take {clues}.";
    clue_says(clues: &str, equation: &str) "By {clues}, {equation}.";
    at_least(sum: i64) "at least {sum}";
    at_most(sum: i64) "at most {sum}";
    others_make(terms: &str, count: i64, others: i64, rest: &str, left: &str) "{count|For|For each of} {terms}, the other {others|cell makes|cells make} {rest}, which leaves {left}.";
    side_limits(side: &str, limit: &str, term: &str, left: &str) "As {side} is {limit}, {term} is {left}.";
    side_is(side: &str, limit: &str) "{side} is {limit}.";
    long_side_is(side: &str, limit: &str) "{^side} is {limit}.";
    left_cells() "the left side";
    right_cells() "the right side";
    that_is(equation: &str) "That is, {equation}.";
    others_on_side_make(terms: &str, count: i64, rest: &str, left: &str) "{count|For|For each of} {terms}, the rest of its side makes {rest}, which leaves {left}.";
    out_of_reach(limit: &str) "But the cells now make {limit}, which cannot be.";
    sides_apart(left: &str, first: &str, right: &str, second: &str) "But now {left} is {first}, and {right} is {second}, which cannot be.";
    add_up(clues: &str, total: i64) "Add up {clues}: that makes {total}. Now go house by house.";
    add_up_less(clues: &str, others: &str, total: i64) "Add up {clues}, and take away {others}: that makes {total}. Now go house by house.";
    house_makes(house: House, terms: &str, limit: &str) "In {house}, {terms} is {limit}.";
    nothing_to_spare(total: i64) "Those come to {total} exactly, so each house must reach its limit.";
    with_spare(limit: &str, spare: i64) "Those come to {limit}, so no house can miss its limit by more than {spare}.";
    parity(known: &str, cell: Cell, parity: &str) "Here {known}, which makes {cell} {parity}.";
    cells_are(cells: &[Cell], parity: &str) "{cells} {cells|is|are} {parity}";
    other_terms_are_even() "the other terms are even";
    renban_middle(clues: &str, length: i64, digits: Candidates) "{^clues} is a run of {length} digits, and every such run has {digits}.";
    must_hold(clues: &str, digits: Candidates) "{^clues} must hold {digits}.";
    must_keep(cell: Cell, digits: Or<Candidates>) "{cell} is {digits}, so the cells that it sees cannot take all of those.";
    combinations(clues: &str, count: i64, ways: &str) "{^clues} can only be {ways}.";
    no_arrangement(marks: &str) "With {marks}, the other cells cannot take the rest of the digits.";
    every_way_has(digits: Candidates) "That always includes {digits}.";
    every_way_puts(places: &str) "Every way has {places}.";
    that_puts(places: &str) "That puts {places}.";
    always_puts(clues: &str, places: &str) "Every way to fill {clues} has {places}.";
    always_puts_given(given: &str, clues: &str, places: &str) "With {given}, every way to fill {clues} has {places}.";
    digits_among(digits: Candidates, cells: Or<&[Cell]>) "{digits} in {cells}";
    no_digits_in(digits: Or<Candidates>, cells: Or<&[Cell]>) "no {digits} in {cells}";
    too_few(cells: &[Cell], digits: Candidates) "But {cells} must differ, and have only {digits} between them.";
    fillings(clues: &str, cells: &[Cell], ways: &str) "By {clues}, {cells||the cells }{cells} can only be {ways}.";
    fillings_given(clues: &str, given: &str, cells: &[Cell], ways: &str) "By {clues}, with {given}, {cells||the cells }{cells} can only be {ways}.";
    crusts(clues: &str, least: Digit, greatest: Digit, ways: &str) "The {least} and the {greatest} of {clues} can only be at {ways}.";
    crust_needs(digit: Digit, cell: Cell, other: Digit, partners: Or<&[Cell]>) "The {digit} is not in {cell}, since the {other} cannot be in {partners}.";
    crusts_around(spans: &str, sets: &str) "{spans}, around {sets}";
    span(first: Cell, last: Cell) "{first}–{last}";
    cells_among(cells: &[Cell], set: &str) "{cells} in {set}";
    no_way(clues: &str) "There is no way to fill {clues}.";
    never_has(clues: &str, marks: &str) "No way to fill {clues} has {marks}.";
    ruled_out(given: &str, clues: &str, marks: &str) "With {given}, no way to fill {clues} has {marks}.";
    many_ways(clues: &str, count: i64, marks: &str) "There are {count} ways to fill {clues}, and none allows {marks}.";
    broken(clues: &str, candidates: &str) "With {candidates}, there is no way to fill {clues}.";
    digits_in(digits: Or<Candidates>, cells: Or<&[Cell]>) "{digits} in {cells}";
    these_digits() "any of the candidates that are struck here";
    houses_and_clues(houses: &[House], whole: i64, clues: &str, equation: &str) "{^houses} {houses|sums|sum} to {whole}. With {clues}, that leaves {equation}.";
    none_can_be(cells: &[Cell], digits: Or<Candidates>) "{cells||None of }{cells} {cells|cannot|can} be {digits}.";
    seen_places(digit: Digit) "A cell that sees all of those cannot be {digit}.";
    overlap(lines: &[House], boxes: &[House], innies: &[Cell], outies: &[Cell]) "{^lines} and {boxes} hold the same digits, so {innies} {innies|holds|hold} the same as {outies}.";

    // Chains and trials.
    try_one(mark: &str) "Try one {mark}, and see where it leads.";
    one_supposition() "One supposition leads to a contradiction.";
    suppositions() "Each of these suppositions leads to a contradiction.";
    one_case_is_true() "One of these cases must be true.";
    follow_each_case() "Follow each case.";
    suppose(fact: &str) "Suppose {fact}.";
    then(fact: &str) "Then {fact}.";
    then_last_in_cell(cell: Cell, digit: Digit, mark: &str) "Then {cell} is {digit}, its last {mark}.";
    then_last_in_house(cell: Cell, digit: Digit, house: House) "Then {cell} is {digit}, the last place for {digit} in {house}.";
    that_strikes(marks: &str) "That strikes {marks}.";
    both_are(cells: &[Cell], digit: Digit) "Now {cells} are both {digit}, but they see each other.";
    is_and_is_not(cell: Cell, digit: Digit) "Now {cell} both is and is not {digit}, which cannot be.";
    empty_cell(cell: Cell, mark: &str) "Now {cell} has no {mark} left, which cannot be.";
    no_place(house: House, digit: Digit) "Now {digit} has no place left in {house}, which cannot be.";
    contradicts_supposition() "That contradicts what was supposed.";

    // Hints, and why a puzzle has no solution or several.
    wrong_digit(cell: Cell, digit: Digit) "Mistake: {cell} is not {digit}.";
    missing_mark(cell: Cell) "Mistake: the marks of {cell} leave out its digit.";
    mistake_in(house: House) "There is a mistake in {house}.";
    wrong_digit_in(house: House) "A digit in {house} is wrong.";
    missing_mark_in(house: House) "The marks of a cell in {house} leave out its digit.";
    nudge(place: &str) "Look at {place}.";
    look_for(technique: Technique, place: &str) "{technique}: look at {place}.";
    look_for_digit(technique: Technique, digit: Digit, place: &str) "{technique} on {digit}: look at {place}.";
    solved() "The puzzle is solved.";
    one_solution() "The puzzle has exactly one solution.";
    rules_clash() "The puzzle has no solution. Its layout, rules and marks allow none, whatever the givens.";
    given_is_forbidden(given: &str) "The puzzle has no solution. Its layout, rules and marks forbid this given: {given}.";
    givens_clash(givens: &str) "The puzzle has no solution. These givens clash, and each is needed for that: {givens}.";
    custom_rule_holds(name: &str) "The rule \"{name}\" holds.";
    clues_clash(count: i64, clues: &str) "It takes only {count|this clue|these clues, and each is needed}: {clues}";
    several_solutions(count: i64, cells: &str, needed: i64, givens: &str) "The puzzle has several solutions, which differ in {count} cells: {cells}. {needed|This given|These givens} would make it unique: {givens}.";

    // The web page.
    page_language() "en";
    page_key() "Marks:";
    page_at_start() "The board at the start.";
    page_unsolved() "The steps end here.";
    page_solved() "Solved.";
    page_false() "would be false";
    page_true() "pattern, or would be true";
    page_second() "second colour or set";
    page_key_mark() "fin, pivot or joining digit";
    page_supposed() "supposed";
    page_removed() "removed";
    page_placed() "placed";
}
