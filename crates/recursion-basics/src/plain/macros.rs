//! The macro that makes plain functions watchable.

/// Defines ordinary functions that a [`Watch`](crate::Watch) can count, limit, memoise or record.
///
/// ```
/// use recursion_basics::{Watch, recursive};
///
/// recursive! {
///     fn is_even(n: u32) -> bool { n == 0 || is_odd(n - 1) }
///     fn is_odd(n: u32) -> bool { n != 0 && is_even(n - 1) }
/// }
///
/// assert!(is_even(10));
/// assert_eq!(Watch::new().record(100, || is_even(2)).tree().to_string(), "\
/// is_even(2) = true
/// └── is_odd(1) = true
///     └── is_even(0) = true");
/// ```
///
/// The functions may be generic, and may take any arguments. A value is shown in its `Debug` form,
/// so give a type parameter that bound. Without one, an argument is `_` and a result is left out.
/// A function with no result shows its `&mut` arguments as they are when it returns.
///
/// While nothing is watching, the calls among the functions of one `recursive!` are direct, and a
/// call from outside costs one test of a flag.
///
/// # Memoising
///
/// Put `#[memoizable]` before a function's other attributes, and a
/// [`memoized`](crate::Watch::memoized) watch keeps its results. The result must be `Clone`, and
/// the owned form of each argument `Clone + Eq + Hash`, so `&str` and `&[u32]` will do. Neither may
/// hold a borrow. `#[memoizable(i, j)]` looks only at the arguments named; the others must then
/// stay the same throughout the outermost call of a marked function.
///
/// ```
/// use recursion_basics::{Watch, recursive};
///
/// recursive! {
///     /// The length of the longest common subsequence of `a[i..]` and `b[j..]`.
///     #[memoizable(i, j)]
///     fn common(a: &[u8], b: &[u8], i: usize, j: usize) -> usize {
///         match (a.get(i), b.get(j)) {
///             (Some(x), Some(y)) if x == y => 1 + common(a, b, i + 1, j + 1),
///             (Some(_), Some(_)) => common(a, b, i + 1, j).max(common(a, b, i, j + 1)),
///             _ => 0,
///         }
///     }
/// }
///
/// let (a, b) = ("ab".repeat(40), "ba".repeat(40));
/// assert_eq!(Watch::new().memoized().run(|| common(a.as_bytes(), b.as_bytes(), 0, 0)), Ok(79));
/// ```
///
/// # What it cannot do
///
/// - It cannot move calls to the heap, so a watched run ends in an error when it has used its
///   [share of the stack](crate::Watch::stack_bytes). A [`Recursion`](crate::Recursion) goes to any
///   depth.
/// - It needs the `std` feature. A limit stops a run by unwinding, with no message, so under
///   `panic = "abort"` it ends the program.
/// - A watch sees the calls of its own thread only, and must begin outside the `recursive!`.
/// - It takes free functions only: no methods, and nothing `const`, `async` or `unsafe`. A function
///   cannot return `impl Trait`, and each of its type parameters must appear in its arguments or
///   result. Put `#[cfg]` on the whole macro.
/// - The body is compiled more than once, so a `static` inside it is not shared by the copies.
#[macro_export]
macro_rules! recursive {
    ($($functions:tt)*) => {
        $crate::__recursive! { @split [] $($functions)* }
    };
}

/// The steps of [`recursive!`]. A function that has been read is a group of
///
/// ```text
/// [attributes and visibility] [memo key] name [generics] (parameters) [result] [where] { body }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __recursive {
    // Reads each function up to its name.
    (@split [$($function:tt)*]) => {
        $crate::__recursive! { @each [$($function)*] $($function)* }
    };
    (@split $done:tt $(#[doc = $doc:expr])* #[memoizable $($key:tt)?] $(#[$meta:meta])*
        $vis:vis fn $name:ident $($rest:tt)*
    ) => {
        $crate::__recursive! {
            @generics $done [[$(#[doc = $doc])* $(#[$meta])* $vis] [key $($key)?] $name] [] $($rest)*
        }
    };
    (@split $done:tt $(#[$meta:meta])* $vis:vis fn $name:ident $($rest:tt)*) => {
        $crate::__recursive! { @generics $done [[$(#[$meta])* $vis] [] $name] [] $($rest)* }
    };
    (@split $($rest:tt)*) => {
        ::core::compile_error! { "`recursive!` takes only plain functions: `fn name(…) -> … { … }`" }
    };

    // The generics end at a `>` that the parameters follow.
    (@generics $done:tt [$($head:tt)*] [] ($($parameters:tt)*) $($rest:tt)*) => {
        $crate::__recursive! { @result $done [$($head)* [] ($($parameters)*)] $($rest)* }
    };
    (@generics $done:tt [$($head:tt)*] [$($seen:tt)*] > ($($parameters:tt)*) $($rest:tt)*) => {
        $crate::__recursive! { @result $done [$($head)* [$($seen)* >] ($($parameters)*)] $($rest)* }
    };
    (@generics $done:tt [$($head:tt)*] [$($seen:tt)*] >> ($($parameters:tt)*) $($rest:tt)*) => {
        $crate::__recursive! { @result $done [$($head)* [$($seen)* >>] ($($parameters)*)] $($rest)* }
    };
    (@generics $done:tt $head:tt [$($seen:tt)*] $next:tt $($rest:tt)*) => {
        $crate::__recursive! { @generics $done $head [$($seen)* $next] $($rest)* }
    };

    (@result [$($done:tt)*] [$($head:tt)*] $(-> $result:ty)? { $($body:tt)* } $($rest:tt)*) => {
        $crate::__recursive! {
            @split [$($done)* [$($head)* [$($result)?] [] { $($body)* }]] $($rest)*
        }
    };
    (@result $done:tt [$($head:tt)*] $(-> $result:ty)? where $($rest:tt)*) => {
        $crate::__recursive! { @where $done [$($head)* [$($result)?]] [where] $($rest)* }
    };
    (@where [$($done:tt)*] [$($head:tt)*] $seen:tt { $($body:tt)* } $($rest:tt)*) => {
        $crate::__recursive! { @split [$($done)* [$($head)* $seen { $($body)* }]] $($rest)* }
    };
    (@where $done:tt $head:tt [$($seen:tt)*] $next:tt $($rest:tt)*) => {
        $crate::__recursive! { @where $done $head [$($seen)* $next] $($rest)* }
    };

    (@each $all:tt $([$start:tt $key:tt $name:tt $generics:tt ($($parameters:tt)*) $($tail:tt)*])*) => {
        $($crate::__recursive! {
            @parameters [$all $start $key $name $generics ($($parameters)*) $($tail)*] [] []
            $($parameters)*
        })*
    };

    // Gives each parameter a name and a type, and lists those that are `&mut`.
    (@parameters $function:tt [$($seen:tt)*] [$($changed:tt)*]
        $name:ident: &$($lifetime:lifetime)? mut $type:ty $(, $($rest:tt)*)?
    ) => {
        $crate::__recursive! {
            @parameters $function [$($seen)* $name: &$($lifetime)? mut $type,] [$($changed)* $name]
            $($($rest)*)?
        }
    };
    (@parameters $function:tt $seen:tt $changed:tt mut $name:ident: $($rest:tt)*) => {
        $crate::__recursive! { @parameters $function $seen $changed $name: $($rest)* }
    };
    (@parameters $function:tt [$($seen:tt)*] $changed:tt $name:ident: $type:ty $(, $($rest:tt)*)?) => {
        $crate::__recursive! { @parameters $function [$($seen)* $name: $type,] $changed $($($rest)*)? }
    };
    (@parameters $function:tt $seen:tt $changed:tt : $($rest:tt)*) => {
        $crate::__recursive! { @parameters $function $seen $changed argument: $($rest)* }
    };
    // Any other pattern is skipped up to its colon, and only the body sees it.
    (@parameters $function:tt $seen:tt $changed:tt $pattern:tt $($rest:tt)+) => {
        $crate::__recursive! { @parameters $function $seen $changed $($rest)+ }
    };
    (@parameters
        [$all:tt [$($start:tt)*] $key:tt $name:ident [$($generics:tt)*] $parameters:tt
            [$($result:ty)?] [$($where:tt)*] $body:tt]
        [$($argument:ident: $type:ty,)*] $changed:tt
    ) => {
        $($start)* fn $name $($generics)* ($($argument: $type),*) $(-> $result)? $($where)* {
            fn __watched $($generics)* $parameters $(-> $result)? $($where)* $body

            if $crate::__private::is_watching() {
                $crate::__private::out_of_line(move || {
                    #[allow(unused_imports)]
                    use $crate::__private::{Fallback as _, ToOwned as _};
                    let call = $crate::__private::Call::enter(
                        ::core::stringify!($name),
                        &[$($crate::__private::Value(&$argument).shown()),*],
                        $crate::__private::Returns::<$crate::__recursive!(@type $($result)?)>::NEW
                            .is_nothing(),
                        $crate::__recursive!(@is_memoizable $key),
                    );
                    let result: $crate::__recursive!(@type $($result)?) =
                        $crate::__recursive!(@evaluate call $name $key ($($argument),*));
                    call.leave($crate::__recursive!(@shown result [$($result)?] $changed));
                    result
                })
            } else {
                $crate::__recursive! { @direct $all }
                $name($($argument),*)
            }
        }
    };

    (@direct [$([$start:tt $key:tt $name:ident [$($generics:tt)*] $parameters:tt
        [$($result:ty)?] [$($where:tt)*] $body:tt])*]
    ) => {
        // The watched copy has the function's own attributes, and reports what there is to report.
        $(
            #[allow(warnings, clippy::all, clippy::pedantic)]
            fn $name $($generics)* $parameters $(-> $result)? $($where)* $body
        )*
    };

    (@type) => { () };
    (@type $result:ty) => { $result };

    (@is_memoizable []) => { false };
    (@is_memoizable $key:tt) => { true };

    (@evaluate $call:ident $name:ident [] $arguments:tt) => { __watched $arguments };
    (@evaluate $call:ident $name:ident [key] $arguments:tt) => {
        $crate::__recursive!(@evaluate $call $name [key $arguments] $arguments)
    };
    (@evaluate $call:ident $name:ident [key ($($key:ident),* $(,)?)] $arguments:tt) => {{
        static PLACE: u8 = 0;
        $call
            .recall(
                &PLACE,
                || ($($key.to_owned(),)*),
                |($($key,)*)| $crate::__private::label(
                    ::core::stringify!($name),
                    &[$($crate::__private::Value($key).shown()),*],
                ),
            )
            .or_else(move || __watched $arguments)
    }};

    (@shown $result:ident [] [$($changed:ident)*]) => {
        &[$($crate::__private::Value(&$changed).shown()),*]
    };
    (@shown $result:ident $type:tt $changed:tt) => {
        &[$crate::__private::Value(&$result).shown()]
    };
}
