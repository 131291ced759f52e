//! Runs the real binary as a user would.

mod build;
mod classify;
mod embed;
mod output;
mod serve;
mod vectors;
mod workspace;
