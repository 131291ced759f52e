//! Runs the real binary as a user would.

mod build;
mod output;
mod serve;
mod workspace;
