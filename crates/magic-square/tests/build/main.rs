//! Building squares, checked by a verifier that shares no code with the crate.

mod kin;
mod kinds;
mod methods;
mod numbers;
mod random;
mod traits;
mod verifier;
mod walk;
