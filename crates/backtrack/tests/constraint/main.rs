//! The constraint solver, against brute force and known answers.

mod plain;
mod random;
