//! The recursion tools against what one would write by hand, and recursion against a loop.
//!
//! The contenders of a job take turns, and each keeps its best of seven runs.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::hint::black_box;
use std::time::{Duration, Instant};

use recursion_basics::{Caller, Recursion, Watch};

#[path = "../crates/recursion-basics/tests/tools/lecture.rs"]
mod lecture;

/// Defines the functions as they stand.
macro_rules! unchanged {
    ($($functions:tt)*) => { $($functions)* };
}

/// Defines the lecture's examples, and a job for each. The inputs are hidden from the optimiser.
macro_rules! jobs {
    ($define:path) => {
        use std::hint::black_box;

        crate::lecture::lecture!($define);

        pub(crate) const JOBS: [(&str, fn() -> u64); 7] = [
            ("factorial(20), 20,000 times", || {
                (0..20_000).fold(0, |all, _| all ^ factorial(black_box(20)))
            }),
            ("gcd of 20,000 pairs", || {
                (0..20_000).map(|n| gcd(black_box(832_040), n)).sum()
            }),
            ("fib(28)", || fib(black_box(28))),
            ("pair(90), 5,000 times", || {
                (0..5_000).fold(0, |all, _| all ^ pair(black_box(90)).1)
            }),
            ("50,000 searches of 12 items", || {
                let list = [5, 8, 9, 11, 13, 17, 23, 32, 45, 52, 60, 72];
                let find = |n| search(black_box(&list), n % 80, 0, black_box(11));
                (0..50_000).filter_map(find).sum::<usize>() as u64
            }),
            ("hanoi(19)", || {
                let mut sum = 0;
                hanoi(black_box(19), 0, 1, &mut |_, _, to| sum += u64::from(to));
                sum
            }),
            ("permute of 9 letters", || {
                let (mut word, mut sum) = (*b"RECURSION", 0);
                permute(black_box(&mut word[..]), 0, &mut |word| {
                    sum += u64::from(word[4])
                });
                sum
            }),
        ];
    };
}

mod direct {
    jobs!(unchanged);
}

mod plain {
    jobs!(recursion_basics::recursive);
}

struct Fib;

impl Recursion for Fib {
    type Input = u32;
    type Output = u64;

    async fn body(&self, this: impl Caller<Self>, n: u32) -> u64 {
        if n < 2 {
            return n.into();
        }
        this.call(n - 1).await + this.call(n - 2).await
    }
}

fn fib(n: u32) -> u64 {
    if n < 2 {
        n.into()
    } else {
        fib(n - 1) + fib(n - 2)
    }
}

struct Takeuchi;

impl Recursion for Takeuchi {
    type Input = (u64, u64, u64);
    type Output = u64;

    async fn body(&self, this: impl Caller<Self>, (x, y, z): Self::Input) -> u64 {
        if y >= x {
            return z;
        }
        let a = this.call((x - 1, y, z)).await;
        let b = this.call((y.saturating_sub(1), z, x)).await;
        let c = this.call((z.saturating_sub(1), x, y)).await;
        this.call((a, b, c)).await
    }
}

fn takeuchi(x: u64, y: u64, z: u64) -> u64 {
    if y >= x {
        return z;
    }
    let a = takeuchi(x - 1, y, z);
    let b = takeuchi(y.saturating_sub(1), z, x);
    let c = takeuchi(z.saturating_sub(1), x, y);
    takeuchi(a, b, c)
}

/// The placements of twelve queens, from the columns and diagonals that are taken.
struct Queens;

const ROW: u32 = 0xfff;

impl Recursion for Queens {
    type Input = (u32, u32, u32);
    type Output = u64;

    async fn body(&self, this: impl Caller<Self>, (taken, up, down): Self::Input) -> u64 {
        let (mut free, mut count) = (ROW & !(taken | up | down), u64::from(taken == ROW));
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            let next = (taken | bit, (up | bit) << 1, (down | bit) >> 1);
            count += this.call(next).await;
        }
        count
    }
}

fn queens(taken: u32, up: u32, down: u32) -> u64 {
    let (mut free, mut count) = (ROW & !(taken | up | down), u64::from(taken == ROW));
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        count += queens(taken | bit, (up | bit) << 1, (down | bit) >> 1);
    }
    count
}

/// The paths across a grid, modulo 2⁶⁴.
struct Paths;

impl Recursion for Paths {
    type Input = (u32, u32);
    type Output = u64;

    async fn body(&self, this: impl Caller<Self>, (x, y): (u32, u32)) -> u64 {
        if x == 0 || y == 0 {
            return 1;
        }
        let left = this.call((x - 1, y)).await;
        left.wrapping_add(this.call((x, y - 1)).await)
    }
}

fn paths(x: u32, y: u32, memo: &mut HashMap<(u32, u32), u64, impl BuildHasher>) -> u64 {
    if x == 0 || y == 0 {
        return 1;
    }
    if let Some(&known) = memo.get(&(x, y)) {
        return known;
    }
    let count = paths(x - 1, y, memo).wrapping_add(paths(x, y - 1, memo));
    memo.insert((x, y), count);
    count
}

/// A chain of calls that the optimiser cannot turn into a loop or a formula.
struct Chain;

fn link(below: u64, n: u64) -> u64 {
    below.rotate_left(5) ^ n
}

impl Recursion for Chain {
    type Input = u64;
    type Output = u64;

    async fn body(&self, this: impl Caller<Self>, n: u64) -> u64 {
        if n == 0 {
            0
        } else {
            link(this.call(n - 1).await, n)
        }
    }
}

fn chain(n: u64) -> u64 {
    if n == 0 { 0 } else { link(chain(n - 1), n) }
}

/// Prints each contender's time, and its ratio to the first one's.
fn race(job: &str, repeats: u32, contenders: &[(&str, &dyn Fn() -> u64)]) {
    let expected = contenders[0].1();
    let mut best = vec![Duration::MAX; contenders.len()];
    for _ in 0..7 {
        for ((_, run), best) in contenders.iter().zip(&mut best) {
            let start = Instant::now();
            (0..repeats).for_each(|_| assert_eq!(run(), expected));
            *best = (start.elapsed() / repeats).min(*best);
        }
    }
    println!("{job}");
    for ((name, _), time) in contenders.iter().zip(&best) {
        let ratio = time.div_duration_f64(best[0]);
        println!("  {name:<24}{time:>10.2?}{ratio:>8.2}");
    }
}

fn main() {
    for ((job, direct), (_, plain)) in direct::JOBS.into_iter().zip(plain::JOBS) {
        let watched = || Watch::new().run(plain).unwrap();
        race(
            job,
            1,
            &[
                ("direct", &direct),
                ("recursive!", &plain),
                ("recursive!, watched", &watched),
            ],
        );
    }
    let n = || black_box(32);
    let heap = || Fib.runner().stack_bytes(0).run(n()).unwrap();
    race(
        "fib(32)",
        1,
        &[
            ("direct", &|| fib(n())),
            ("run", &|| Fib.run(n())),
            ("runner", &|| Fib.runner().run(n()).unwrap()),
            ("runner, all on the heap", &heap),
        ],
    );
    race(
        "takeuchi(27, 18, 9)",
        1,
        &[
            ("direct", &|| takeuchi(black_box(27), 18, 9)),
            ("run", &|| Takeuchi.run((black_box(27), 18, 9))),
        ],
    );
    race(
        "12 queens",
        1,
        &[
            ("direct", &|| queens(black_box(0), 0, 0)),
            ("run", &|| Queens.run((black_box(0), 0, 0))),
        ],
    );
    for (x, y, repeats) in [(30, 30, 200), (500, 500, 1), (20_000, 10, 1)] {
        let fast = hashbrown::DefaultHashBuilder::default;
        race(
            &format!("paths({x}, {y})"),
            repeats,
            &[
                ("std HashMap", &|| paths(x, y, &mut HashMap::new())),
                ("with foldhash", &|| {
                    paths(x, y, &mut HashMap::with_hasher(fast()))
                }),
                ("memoized", &|| {
                    Paths.runner().memoized().run((x, y)).unwrap()
                }),
                ("memoized, 4 MiB stack", &|| {
                    let runner = Paths.runner().stack_bytes(4 << 20);
                    runner.memoized().run((x, y)).unwrap()
                }),
            ],
        );
    }
    race(
        "a chain of 1,000",
        1000,
        &[
            ("loop", &|| (1..black_box(1001)).fold(0, link)),
            ("direct", &|| chain(black_box(1000))),
            ("run", &|| Chain.run(black_box(1000))),
            ("runner", &|| Chain.runner().run(black_box(1000)).unwrap()),
        ],
    );
    race(
        "a chain of 10,000,000",
        1,
        &[
            ("loop", &|| (1..black_box(10_000_001)).fold(0, link)),
            ("runner", &|| Chain.runner().run(10_000_000).unwrap()),
        ],
    );
}
