//! The library's answers, held against worked cases and against a plain exact reference.

mod cases;
mod memory;
mod properties;
mod random;
mod reference;
mod regions;
