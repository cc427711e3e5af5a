//! Exact cover through its public interface.

mod matrix;
mod solving;
mod text;
