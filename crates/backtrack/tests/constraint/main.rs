//! The constraint solver, against brute force and known answers.

mod known;
mod pencil;
mod plain;
mod random;
