//! Classifying and reading squares.

mod forms;
mod kinds;
mod naive;
mod reading;
