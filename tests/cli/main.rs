//! Runs the real binary as a user would.

mod build;
mod classify;
mod embed;
mod folders;
mod output;
mod released;
mod secrets;
mod serve;
mod terminal;
mod update;
mod vectors;
mod workspace;
