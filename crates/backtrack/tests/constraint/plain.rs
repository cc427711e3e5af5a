//! Random constraints, each with its plain meaning, and brute force over them.

use backtrack::Rng;
use backtrack::constraint::*;

/// A target, with a variable by its index.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim {
    Between(i64, i64),
    Var(usize),
}

/// A constraint as data. Variables go by their indices.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Among(usize, Vec<i64>),
    Distinct(Vec<usize>),
    Permutation(Vec<usize>, Vec<Vec<i64>>),
    Linear(Vec<(i64, usize)>, Aim),
    Product(Vec<usize>, Aim),
    /// The number seeds a random relation.
    Relation(usize, usize, u64),
    Table(Vec<usize>, Vec<Vec<i64>>),
    /// The number seeds a random automaton.
    Automaton(Vec<usize>, u64),
    Element(Vec<usize>, usize, Aim),
    Count(Vec<usize>, Vec<i64>, Aim),
    Any(Vec<Rule>),
    All(Vec<Rule>),
    /// A propagator that says only whether the sum is even, and only at the end.
    Even(Vec<usize>),
}

fn hash(seed: u64, a: i64, b: i64) -> usize {
    Rng::stream(seed, (a * 1009 + b) as u64).index(12)
}

fn step(seed: u64, state: usize, value: i64) -> Option<usize> {
    Some(hash(seed, state as i64, value))
        .filter(|&next| next > 0)
        .map(|next| next % 4)
}

struct Even;

impl Propagator for Even {
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<(), Contradiction> {
        match (0..scope.len())
            .map(|at| scope.value(at))
            .sum::<Option<i64>>()
        {
            Some(sum) if sum % 2 != 0 => Err(Contradiction),
            _ => Ok(()),
        }
    }
}

impl Rule {
    /// The greatest index that it looks at.
    fn reach(&self) -> usize {
        let most = |vars: &[usize], aim: Option<&Aim>| match aim {
            Some(&Aim::Var(var)) => vars.iter().fold(var, |a, &b| a.max(b)),
            _ => vars.iter().fold(0, |a, &b| a.max(b)),
        };
        match self {
            Self::Among(var, _) => *var,
            Self::Relation(a, b, _) => *a.max(b),
            Self::Distinct(vars)
            | Self::Permutation(vars, _)
            | Self::Table(vars, _)
            | Self::Automaton(vars, _)
            | Self::Even(vars) => most(vars, None),
            Self::Linear(terms, aim) => {
                most(&Vec::from_iter(terms.iter().map(|term| term.1)), Some(aim))
            }
            Self::Product(vars, aim) | Self::Count(vars, _, aim) => most(vars, Some(aim)),
            Self::Element(list, index, aim) => most(list, Some(aim)).max(*index),
            Self::Any(rules) | Self::All(rules) => rules.iter().map(Self::reach).max().unwrap_or(0),
        }
    }

    pub(crate) fn holds(&self, all: &[i64]) -> bool {
        let of = |vars: &[usize]| Vec::from_iter(vars.iter().map(|&var| all[var]));
        let sorted = |mut values: Vec<i64>| {
            values.sort();
            values
        };
        let differ = |vars: &[usize]| sorted(of(vars)).windows(2).all(|pair| pair[0] != pair[1]);
        let meets = |value: i64, aim: &Aim| match *aim {
            Aim::Between(low, high) => (low..=high).contains(&value),
            Aim::Var(var) => value == all[var],
        };
        match self {
            Self::Among(var, values) => values.contains(&all[*var]),
            Self::Distinct(vars) => differ(vars),
            Self::Permutation(vars, sets) => {
                differ(vars)
                    && sets
                        .iter()
                        .any(|set| sorted(set.clone()) == sorted(of(vars)))
            }
            Self::Linear(terms, aim) => {
                meets(terms.iter().map(|&(by, var)| by * all[var]).sum(), aim)
            }
            Self::Product(vars, aim) => meets(of(vars).iter().product(), aim),
            Self::Relation(a, b, seed) => hash(*seed, all[*a], all[*b]) > 2,
            Self::Table(vars, rows) => rows.contains(&of(vars)),
            Self::Automaton(vars, seed) => (of(vars)
                .into_iter()
                .try_fold(0, |state, value| step(*seed, state, value)))
            .is_some_and(|state| state != 1),
            Self::Element(list, index, aim) => {
                (list.get(all[*index] as usize)).is_some_and(|&item| meets(all[item], aim))
            }
            Self::Count(vars, values, aim) => meets(
                of(vars)
                    .iter()
                    .filter(|value| values.contains(value))
                    .count() as i64,
                aim,
            ),
            Self::Any(rules) => rules.iter().any(|rule| rule.holds(all)),
            Self::All(rules) => rules.iter().all(|rule| rule.holds(all)),
            Self::Even(vars) => of(vars).iter().sum::<i64>() % 2 == 0,
        }
    }

    fn constraint(&self, all: &[Var]) -> Constraint<'static> {
        let of = |vars: &[usize]| Vec::from_iter(vars.iter().map(|&var| all[var]));
        let target = |aim: &Aim| match *aim {
            Aim::Between(low, high) => Target::from(low..=high),
            Aim::Var(var) => all[var].into(),
        };
        match self {
            Self::Among(var, values) => among(all[*var], values.clone()),
            Self::Distinct(vars) => all_different(of(vars)),
            Self::Permutation(vars, sets) => permutation_of(of(vars), sets.clone()),
            Self::Linear(terms, aim) => {
                linear(terms.iter().map(|&(by, var)| (by, all[var])), target(aim))
            }
            Self::Product(vars, aim) => product(of(vars), target(aim)),
            &Self::Relation(a, b, seed) => {
                relation(all[a], all[b], move |a, b| hash(seed, a, b) > 2)
            }
            Self::Table(vars, rows) => table(of(vars), rows.clone()),
            &Self::Automaton(ref vars, seed) => automaton(
                of(vars),
                0,
                move |&state, value| step(seed, state, value),
                |&state| state != 1,
            ),
            Self::Element(list, index, aim) => element(of(list), all[*index], target(aim)),
            Self::Count(vars, values, aim) => count(of(vars), values.clone(), target(aim)),
            Self::Any(rules) => any_of(rules.iter().map(|rule| rule.constraint(all))),
            Self::All(rules) => all_of(rules.iter().map(|rule| rule.constraint(all))),
            Self::Even(vars) => custom(of(vars), Even),
        }
    }
}

/// A model as data.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) domains: Vec<Vec<i64>>,
    pub(crate) rules: Vec<Rule>,
}

impl Problem {
    /// A few variables with dense, negative or sparse values, under any constraints.
    pub(crate) fn small(rng: &mut Rng) -> Self {
        let pools: [&[i64]; 4] = [
            &[1, 2, 3, 4],
            &[-2, -1, 0, 1, 2, 3],
            &[-70, -3, 0, 2, 64, 200],
            &[0, 1, 2, 62, 63],
        ];
        let (usual, count) = (rng.index(4), 1 + rng.index(6));
        let domain = |_| {
            let pool = pools[if rng.index(5) == 0 {
                rng.index(4)
            } else {
                usual
            }];
            pool.iter().copied().filter(|_| rng.index(6) > 0).collect()
        };
        let mut problem = Self {
            domains: (0..count).map(domain).collect(),
            rules: Vec::new(),
        };
        for _ in 0..rng.index(6) {
            problem.rules.push(problem.rule(rng, 2));
        }
        problem
    }

    /// A Latin square under as many random constraints as leave it few solutions.
    pub(crate) fn square(rng: &mut Rng, side: usize, rules: usize) -> Self {
        let first = rng.index(3) as i64 - 1;
        let domains = vec![Vec::from_iter(first..first + side as i64); side * side];
        let lines = (0..side).flat_map(|line| {
            [(side, 1), (1, side)]
                .map(|(a, b)| Rule::Distinct((0..side).map(|at| line * a + at * b).collect()))
        });
        let mut problem = Self {
            domains,
            rules: lines.collect(),
        };
        let orders = [0; 3].map(|_| {
            let mut order = Vec::from_iter(0..side);
            rng.shuffle(&mut order);
            order
        });
        let value = |at: usize| {
            first + orders[2][(orders[0][at / side] + orders[1][at % side]) % side] as i64
        };
        let planted = Vec::from_iter((0..side * side).map(value));
        while problem.rules.len() < 2 * side + rules {
            let rule = problem.rule(rng, 1);
            problem
                .rules
                .extend((rule.holds(&planted) || rng.index(100) == 0).then_some(rule));
        }
        problem
    }

    fn rule(&self, rng: &mut Rng, depth: usize) -> Rule {
        let count = self.domains.len();
        let mut vars = Vec::from_iter(0..count);
        rng.shuffle(&mut vars);
        vars.truncate(if rng.index(20) == 0 {
            rng.index(2)
        } else {
            2 + rng.index(3)
        });
        vars.extend(vars.first().copied().filter(|_| rng.index(12) == 0));
        let value =
            |rng: &mut Rng, var: usize| rng.choose(&self.domains[var]).copied().unwrap_or(0);
        let row = |rng: &mut Rng| Vec::from_iter(vars.iter().map(|&var| value(rng, var)));
        let aim = |rng: &mut Rng, near: i64| match rng.index(8) {
            0 | 1 => Aim::Var(rng.index(count)),
            2 => Aim::Between(i64::MIN, near),
            3 => Aim::Between(near, i64::MAX),
            4 => Aim::Between(near - 2, near - 3 + rng.index(6) as i64),
            _ => Aim::Between(near, near),
        };
        let (one, other, sample) = (rng.index(count), rng.index(count), row(rng));
        let parts = |rng: &mut Rng| {
            (0..rng.index(4))
                .map(|_| self.rule(rng, depth - 1))
                .collect()
        };
        match rng.index(if depth == 0 { 14 } else { 17 }) {
            0 => Rule::Among(one, (0..4).map(|_| value(rng, one)).collect()),
            1 | 2 => Rule::Distinct(vars),
            3 => Rule::Permutation(vars.clone(), (0..rng.index(12)).map(|_| row(rng)).collect()),
            4 | 5 => Rule::Linear(
                vars.iter().map(|&var| (1, var)).collect(),
                aim(rng, sample.iter().sum()),
            ),
            6 => {
                let terms = Vec::from_iter(vars.iter().map(|&var| (rng.index(7) as i64 - 3, var)));
                let near = terms
                    .iter()
                    .zip(sample)
                    .map(|(term, value)| term.0 * value)
                    .sum();
                Rule::Linear(terms, aim(rng, near))
            }
            7 => Rule::Product(vars, aim(rng, sample.iter().product())),
            8 => Rule::Relation(one, other, rng.next_u64()),
            9 => Rule::Table(vars.clone(), (0..rng.index(40)).map(|_| row(rng)).collect()),
            10 => Rule::Automaton(vars, rng.next_u64()),
            11 => {
                let near = value(rng, other);
                Rule::Element(vars, one, aim(rng, near))
            }
            12 => Rule::Count(
                vars,
                sample.into_iter().take(2).collect(),
                aim(rng, 1 + one as i64 % 2),
            ),
            13 => Rule::Even(vars),
            14 | 15 => Rule::Any(parts(rng)),
            _ => Rule::All(parts(rng)),
        }
    }

    /// Each constraint has its index as its label.
    pub(crate) fn model(&self) -> (Model<usize>, Vec<Var>, Vec<ConstraintId>) {
        let mut model = Model::new();
        let vars = Vec::from_iter(
            self.domains
                .iter()
                .map(|values| model.variable(values.clone()).unwrap()),
        );
        let add = |(label, rule): (usize, &Rule)| model.add(label, rule.constraint(&vars)).unwrap();
        let ids = self.rules.iter().enumerate().map(add).collect();
        (model, vars, ids)
    }

    /// In lexicographic order. Each rule is tested once its last variable has a value.
    pub(crate) fn solutions(&self) -> Vec<Vec<i64>> {
        let mut partial = vec![Vec::new()];
        for (var, values) in self.domains.iter().enumerate() {
            let due = Vec::from_iter(self.rules.iter().filter(|rule| rule.reach() == var));
            // No value comes twice in a group, however little of it is filled.
            let earlier = Vec::from_iter(
                self.rules
                    .iter()
                    .flat_map(|rule| match rule {
                        Rule::Distinct(vars) if vars.contains(&var) => &vars[..],
                        _ => &[],
                    })
                    .filter(|&&other| other < var),
            );
            let extend = |start: &Vec<i64>| {
                let unused = values
                    .iter()
                    .filter(|&&value| earlier.iter().all(|&&other| start[other] != value));
                Vec::from_iter(unused.map(|&value| [&start[..], &[value]].concat()))
            };
            partial = partial
                .iter()
                .flat_map(extend)
                .filter(|all| due.iter().all(|rule| rule.holds(all)))
                .collect();
        }
        partial
    }
}
