//! The lecture's examples in the plain form. The benchmark of the tools compiles them too.

/// Hands the examples to a macro, which defines them.
macro_rules! lecture {
    ($define:path) => {
        $define! {
            pub(crate) fn factorial(n: u64) -> u64 {
                if n <= 1 { 1 } else { n * factorial(n - 1) }
            }

            pub(crate) fn gcd(a: u64, b: u64) -> u64 {
                if b == 0 { a } else { gcd(b, a % b) }
            }

            pub(crate) fn fib(n: u64) -> u64 {
                if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
            }

            pub(crate) fn pair(n: u64) -> (u64, u64) {
                if n < 2 {
                    return (1 - n, n);
                }
                let (a, b) = pair(n - 1);
                (b, a + b)
            }

            pub(crate) fn search(list: &[i32], item: i32, left: isize, right: isize) -> Option<usize> {
                if left > right {
                    return None;
                }
                let middle = (left + right) / 2;
                match item.cmp(&list[middle as usize]) {
                    std::cmp::Ordering::Less => search(list, item, left, middle - 1),
                    std::cmp::Ordering::Equal => Some(middle as usize),
                    std::cmp::Ordering::Greater => search(list, item, middle + 1, right),
                }
            }

            pub(crate) fn hanoi(discs: u32, from: u8, to: u8, visit: &mut impl FnMut(u32, u8, u8)) {
                if discs > 1 {
                    hanoi(discs - 1, from, 3 - from - to, visit);
                }
                visit(discs, from, to);
                if discs > 1 {
                    hanoi(discs - 1, 3 - from - to, to, visit);
                }
            }

            pub(crate) fn permute<T>(items: &mut [T], i: usize, visit: &mut impl FnMut(&[T])) {
                if i + 1 >= items.len() {
                    return visit(items);
                }
                for later in i..items.len() {
                    items.swap(i, later);
                    permute(items, i + 1, visit);
                    items.swap(i, later);
                }
            }
        }
    };
}
pub(crate) use lecture;
