//! Runs the real binary as a user would.

mod build;
#[cfg(feature = "embed")]
mod embed;
mod output;
mod serve;
mod vectors;
mod workspace;
