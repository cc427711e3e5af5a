//! Every public type can cross threads, and every error can be boxed.

use magic_square::*;

fn shared<T: Send + Sync + std::fmt::Debug>() {}
fn error<T: std::error::Error + Clone + Eq + Send + Sync + 'static>() {}

#[test]
fn types_are_send_and_sync() {
    shared::<(
        MagicSquare<u8>,
        Construction,
        SiameseWalk,
        WalkStep,
        WalkRule,
    )>();
    shared::<(Classification<u128>, Kind, Method, WideSum)>();
    shared::<(
        Completer<'_, u8, Budgeted>,
        Completions<u8>,
        TryCompletions<u8>,
    )>();
    shared::<(Census<Budgeted>, Squares, TrySquares)>();
    error::<BuildError>();
    error::<CompleteError>();
    error::<CountError>();
    error::<NotMagic<u8>>();
    error::<ParseError>();
    error::<UnknownKind>();
    error::<UnknownMethod>();
}

#[test]
fn names_parse_loosely_and_a_wrong_one_is_told_the_rest() {
    for name in [
        "most-perfect",
        "Most Perfect",
        "MOST_PERFECT",
        "mostperfect",
    ] {
        assert_eq!(name.parse(), Ok(Kind::MostPerfect));
    }
    assert_eq!(
        "most".parse::<Method>().unwrap_err().to_string(),
        "unknown method \"most\": use one of siamese, doubly-even, lux, strachey, bordered, matlab"
    );
}
