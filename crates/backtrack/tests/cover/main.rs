//! Exact cover through its public interface.

mod matrix;
mod random;
mod scale;
mod shapes;
mod solving;
mod text;
