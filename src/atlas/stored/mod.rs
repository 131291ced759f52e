//! What an atlas file holds, apart from the types that the code works with.

pub(super) mod container;
mod format_1;
mod matrix;
mod migration;
mod slot;

pub(super) use migration::Stored;
pub(super) use slot::{AnySlot, OptionalSlot, Slot, migrated, require_sound};
