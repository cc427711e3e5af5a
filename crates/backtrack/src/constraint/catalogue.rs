//! The constraints that a model can be given.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::{fmt, slice};

use smallvec::SmallVec;

use super::custom::Propagator;
use super::domains::Id;
use super::error::{Error, MAX_NESTING};
use super::propagators::{Diagram, Relation};
use super::scale::Declared;
use super::statement::{Linear, Statement, ids};
use super::variable::{Goal, Target, Var};

/// A condition on some variables, for [`Model::add`](super::Model::add), which checks it and calls its
/// closures. A variable may appear in it more than once.
#[must_use = "a constraint does nothing until it is added to a model"]
pub struct Constraint<'a> {
    state: Box<State<'a>>,
    depth: usize,
}

type State<'a> = dyn FnOnce(&[Declared]) -> Result<Statement, Error> + 'a;

impl<'a> Constraint<'a> {
    fn new(state: impl FnOnce(&[Declared]) -> Result<Statement, Error> + 'a) -> Self {
        let state = Box::new(state);
        Self { state, depth: 0 }
    }

    /// One whose variables are checked first.
    fn on(
        vars: impl IntoIterator<Item = Var>,
        state: impl FnOnce(Vec<Id>, &[Declared]) -> Result<Statement, Error> + 'a,
    ) -> Self {
        let vars = Vec::from_iter(vars);
        Self::new(move |declared| state(ids(vars, declared)?, declared))
    }

    fn of_parts(parts: Vec<Self>, join: fn(Vec<Statement>) -> Statement) -> Self {
        let depth = 1 + parts.iter().map(|part| part.depth).max().unwrap_or(0);
        // The parts of one that is too deep are dropped here, so that no recursion is ever deep.
        let whole = match depth > MAX_NESTING {
            true => Self::new(|_| Err(Error::TooDeep)),
            false => Self::new(move |declared| {
                let parts = parts.into_iter().map(|part| part.state(declared));
                parts.collect::<Result<_, _>>().map(join)
            }),
        };
        Self { depth, ..whole }
    }

    pub(super) fn state(self, declared: &[Declared]) -> Result<Statement, Error> {
        (self.state)(declared)
    }
}

impl fmt::Debug for Constraint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Constraint").finish_non_exhaustive()
    }
}

/// The variable takes one of these values.
pub fn among<'a>(var: Var, values: impl IntoIterator<Item = i64>) -> Constraint<'a> {
    let values = Vec::from_iter(values);
    Constraint::new(move |declared| {
        let id = var.within(declared.len())?;
        Ok(Statement::Among(
            id,
            declared[var.index()].scale.bits_of(values),
        ))
    })
}

/// No two of the variables take the same value.
///
/// It is fastest where the variables that such constraints link have at most 64 values between them.
pub fn all_different<'a>(vars: impl IntoIterator<Item = Var>) -> Constraint<'a> {
    Constraint::on(vars, |vars, _| Ok(Statement::Distinct(vars)))
}

/// The variables all differ, and take the values of one of these sets, in any order.
pub fn permutation_of<'a>(
    vars: impl IntoIterator<Item = Var>,
    sets: impl IntoIterator<Item: IntoIterator<Item = i64>>,
) -> Constraint<'a> {
    let sets = Vec::from_iter(sets.into_iter().map(Vec::from_iter));
    Constraint::on(vars, |vars, _| {
        check_rows(&sets, vars.len())?;
        Ok(Statement::Sets(vars, sets))
    })
}

/// The values add up to `target`.
pub fn sum<'a>(vars: impl IntoIterator<Item = Var>, target: impl Into<Target>) -> Constraint<'a> {
    linear(vars.into_iter().map(|var| (1, var)), target)
}

/// The values, each times its coefficient, add up to `target`. A range makes it an inequality.
pub fn linear<'a>(
    terms: impl IntoIterator<Item = (i64, Var)>,
    target: impl Into<Target>,
) -> Constraint<'a> {
    let (terms, Target(goal)) = (Vec::from_iter(terms), target.into());
    Constraint::new(move |declared| {
        let magnitude = |var| declared[usize::from(var)].magnitude();
        Linear::new(&terms, goal, declared.len(), magnitude).map(Statement::Linear)
    })
}

/// The values multiply to `target`.
pub fn product<'a>(
    vars: impl IntoIterator<Item = Var>,
    target: impl Into<Target>,
) -> Constraint<'a> {
    let Target(goal) = target.into();
    Constraint::on(vars, move |vars, declared| {
        state_product(vars, goal, declared)
    })
}

/// An automaton whose state is the product so far, or `None` if only a factor of 0 can still help.
fn state_product(mut vars: Vec<Id>, goal: Goal, declared: &[Declared]) -> Result<Statement, Error> {
    let (factors, mut reach) = (vars.len(), 1);
    for variable in vars.iter().map(|&var| usize::from(var)) {
        reach *= u128::from(declared[variable].magnitude().max(1));
        if reach > i64::MAX as u128 {
            return Err(Error::Overflow { variable });
        }
    }
    let (results, low, high) = match goal {
        Goal::Var(var) => {
            vars.push(var.within(declared.len())?);
            let results = declared[var.index()].values().map(i128::from);
            (results.collect(), i128::MIN, i128::MAX)
        }
        Goal::Between(low, high) => (Vec::from_iter((low == high).then_some(low)), low, high),
    };
    let can_grow_into_result = |partial: i128| match results[..] {
        [] => partial.unsigned_abs() <= low.unsigned_abs().max(high.unsigned_abs()),
        _ => (results.iter()).any(|&result| result != 0 && result % partial == 0),
    };
    let step = |position, partial: &Option<i64>, value: i64| match *partial {
        _ if position == factors => (*partial == Some(value)).then_some(Some(0)),
        _ if value == 0 => Some(Some(0)),
        Some(partial) if partial == 0 || can_grow_into_result((partial * value).into()) => {
            Some(Some(partial * value))
        }
        _ => Some(None),
    };
    let accepts = |all: &Option<i64>| all.is_some_and(|all| (low..=high).contains(&all.into()));
    unroll(vars, declared, Some(1), step, accepts)
}

/// `holds` accepts the values of the two variables. It is asked once about each pair of values.
pub fn relation<'a>(
    first: Var,
    second: Var,
    holds: impl FnMut(i64, i64) -> bool + 'a,
) -> Constraint<'a> {
    relations([[first, second]], holds)
}

/// The same [`relation`] on each of several pairs. Consecutive pairs with the same values share a table.
pub fn relations<'a>(
    pairs: impl IntoIterator<Item = [Var; 2]>,
    mut holds: impl FnMut(i64, i64) -> bool + 'a,
) -> Constraint<'a> {
    Constraint::on(pairs.into_iter().flatten(), move |vars, declared| {
        state_relations(&vars, &mut holds, declared)
    })
}

fn state_relations(
    vars: &[Id],
    holds: &mut dyn FnMut(i64, i64) -> bool,
    declared: &[Declared],
) -> Result<Statement, Error> {
    let mut last: Option<([&Declared; 2], Relation)> = None;
    let state = |&pair: &[Id; 2]| {
        let ends @ [a, b] = pair.map(|var| &declared[usize::from(var)]);
        last.take_if(|last| last.0 != ends);
        let (_, relation) = last.get_or_insert_with(|| {
            let holds = |x, y| holds(a.scale.value(x), b.scale.value(y));
            (ends, Relation::new([a.bits, b.bits], holds))
        });
        Statement::Pair(pair, relation.clone())
    };
    Ok(Statement::All(
        vars.as_chunks().0.iter().map(state).collect(),
    ))
}

/// The values are those of one of the rows, in order.
pub fn table<'a>(
    vars: impl IntoIterator<Item = Var>,
    rows: impl IntoIterator<Item: IntoIterator<Item = i64>>,
) -> Constraint<'a> {
    let mut rows = Vec::from_iter(rows.into_iter().map(Vec::from_iter));
    Constraint::on(vars, move |vars, declared| {
        check_rows(&rows, vars.len())?;
        tiny_sort::unstable::sort(&mut rows);
        // A state is the range of the rows that begin with the values so far.
        let step = |column: usize, &(start, end): &(usize, usize), value| {
            let rows = &rows[start..end];
            let from = rows.partition_point(|row| row[column] < value);
            let to = rows.partition_point(|row| row[column] <= value);
            (from < to).then_some((start + from, start + to))
        };
        unroll(vars, declared, (0, rows.len()), step, |range| {
            range.0 < range.1
        })
    })
}

/// An automaton accepts the values along the line. It begins in the state `start`, and `step` gives the
/// state after a value, or `None` to refuse it.
///
/// ```
/// use backtrack::constraint::{Model, all_different, automaton};
///
/// // From the left, two of four skyscrapers are seen. A state is the tallest so far and the number seen.
/// let mut model = Model::new();
/// let row = model.variables(4, 1..=4)?;
/// let look = |&(top, seen): &(i64, u8), height: i64| Some((top.max(height), seen + u8::from(height > top)));
/// model.add("two are seen", automaton(row.clone(), (0, 0), look, |&(_, seen)| seen == 2))?;
/// model.add("all differ", all_different(row))?;
/// assert_eq!(model.count().exact(), Some(11));
/// # Ok::<(), backtrack::constraint::Error>(())
/// ```
pub fn automaton<'a, S: Ord + 'a>(
    line: impl IntoIterator<Item = Var>,
    start: S,
    mut step: impl FnMut(&S, i64) -> Option<S> + 'a,
    accepts: impl FnMut(&S) -> bool + 'a,
) -> Constraint<'a> {
    Constraint::on(line, move |vars, declared| {
        unroll(
            vars,
            declared,
            start,
            |_, state, value| step(state, value),
            accepts,
        )
    })
}

/// An [`automaton`] that may be in several states at once. It begins in all of `starts`, and `step` gives
/// every state that a value can lead to. Some way along the line must end in a state that it accepts.
pub fn nondeterministic<'a, S: Ord + 'a, I: IntoIterator<Item = S>>(
    line: impl IntoIterator<Item = Var>,
    starts: impl IntoIterator<Item = S>,
    mut step: impl FnMut(&S, i64) -> I + 'a,
    mut accepts: impl FnMut(&S) -> bool + 'a,
) -> Constraint<'a> {
    let starts = Vec::from_iter(starts);
    Constraint::on(line, move |vars, declared| {
        // The one state `None` stands for all the starts.
        let step = |_, state: &Option<S>, value| {
            let mut next = SmallVec::<[Option<S>; 2]>::new();
            for state in state.as_ref().map_or(&starts[..], slice::from_ref) {
                next.extend(step(state, value).into_iter().map(Some));
            }
            next
        };
        let accepts = |state: &Option<S>| {
            state
                .as_ref()
                .map_or(&starts[..], slice::from_ref)
                .iter()
                .any(&mut accepts)
        };
        unroll(vars, declared, None, step, accepts)
    })
}

/// The variable at position `index` of the list, counted from 0, comes to `target`.
pub fn element<'a>(
    list: impl IntoIterator<Item = Var>,
    index: Var,
    target: impl Into<Target>,
) -> Constraint<'a> {
    let Target(goal) = target.into();
    Constraint::on([index].into_iter().chain(list), move |vars, declared| {
        Ok(Statement::Element(vars, check_goal(goal, declared)?))
    })
}

/// The number of the variables that take one of `values` comes to `target`.
pub fn count<'a>(
    vars: impl IntoIterator<Item = Var>,
    values: impl IntoIterator<Item = i64>,
    target: impl Into<Target>,
) -> Constraint<'a> {
    let (values, Target(goal)) = (Vec::from_iter(values), target.into());
    Constraint::on(vars, move |vars, declared| {
        let counted = |var| {
            (
                var,
                declared[usize::from(var)]
                    .scale
                    .bits_of(values.iter().copied()),
            )
        };
        Ok(Statement::Count(
            vars.into_iter().map(counted).collect(),
            check_goal(goal, declared)?,
        ))
    })
}

/// At least one of these holds.
pub fn any_of<'a>(cases: impl IntoIterator<Item = Constraint<'a>>) -> Constraint<'a> {
    Constraint::of_parts(Vec::from_iter(cases), Statement::Any)
}

/// All of these hold. That gives them one label, or makes them one case of [`any_of`].
pub fn all_of<'a>(parts: impl IntoIterator<Item = Constraint<'a>>) -> Constraint<'a> {
    Constraint::of_parts(Vec::from_iter(parts), Statement::All)
}

/// A [`Propagator`] of your own accepts the values.
pub fn custom<'a>(
    vars: impl IntoIterator<Item = Var>,
    propagator: impl Propagator,
) -> Constraint<'a> {
    Constraint::on(vars, |vars, _| {
        Ok(Statement::Custom(vars, Arc::new(propagator)))
    })
}

fn unroll<S: Ord, I: IntoIterator<Item = S>>(
    vars: Vec<Id>,
    declared: &[Declared],
    start: S,
    step: impl FnMut(usize, &S, i64) -> I,
    accepts: impl FnMut(&S) -> bool,
) -> Result<Statement, Error> {
    let line = Vec::from_iter(vars.iter().map(|&var| &declared[usize::from(var)]));
    let diagram = Diagram::unroll(&line, start, step, accepts)?;
    Ok(Statement::Diagram(vars, Arc::new(diagram)))
}

fn check_rows(rows: &[Vec<i64>], expected: usize) -> Result<(), Error> {
    match (rows.iter().map(Vec::len).enumerate()).find(|&(_, found)| found != expected) {
        Some((row, found)) => Err(Error::RowLength {
            row,
            found,
            expected,
        }),
        None => Ok(()),
    }
}

fn check_goal(goal: Goal, declared: &[Declared]) -> Result<Goal, Error> {
    match goal {
        Goal::Var(var) => var.within(declared.len()).map(|_| goal),
        Goal::Between(..) => Ok(goal),
    }
}
