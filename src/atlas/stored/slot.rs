//! Holds a section of an open atlas, which may still be in a file of its own.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::container::Packed;
use super::migration::Stored;
use crate::Result;
use crate::atlas::sections::{OptionalSection, Section, Shape};
use crate::error::Damage;

/// The live form of one of format 1's own sections.
pub fn migrated<T: Stored>(packed: &Packed) -> Result<T> {
    T::from_record(packed.decode()?).ok_or_else(|| Damage::Unreadable.to(&packed.name))
}

/// Refuses the section `name` unless it fits the rest.
pub fn require_sound(name: &str, is_sound: bool) -> Result<()> {
    if is_sound { Ok(()) } else { Err(Damage::Contradiction.to(name)) }
}

/// One of format 1's own sections.
#[derive(Debug, Clone)]
pub enum Slot<T> {
    Loaded(T),
    Apart(Packed),
}

impl<T: Stored + Section> Slot<T> {
    pub fn open(packed: Packed, shape: Shape) -> Result<Self> {
        if packed.is_apart() {
            return Ok(Self::Apart(packed));
        }
        let section: T = migrated(&packed)?;
        require_sound(&packed.name, section.is_sound(shape))?;
        Ok(Self::Loaded(section))
    }

    pub fn get(&self) -> Result<&T> {
        match self {
            Self::Loaded(section) => Ok(section),
            Self::Apart(packed) => Err(packed.not_loaded()),
        }
    }
}

/// An optional section. It stays packed until its type asks for it, so code that never asks carries
/// no decoder for it, and one that this release does not know is saved again as it came.
#[derive(Debug, Clone)]
pub struct OptionalSlot {
    pub packed: Packed,
    pub in_head: bool,
    value: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl OptionalSlot {
    pub fn open(packed: Packed, in_head: bool) -> Self {
        Self { packed, in_head, value: OnceLock::new() }
    }

    #[cfg(feature = "build")]
    pub fn holding<T: OptionalSection>(value: T) -> Result<Self> {
        let packed = Packed::new(T::NAME, &value, T::AT_ONCE)?;
        Ok(Self { packed, in_head: T::AT_ONCE, value: OnceLock::from(Arc::new(value) as Arc<_>) })
    }

    pub fn get<T: OptionalSection>(&self, shape: Shape) -> Result<&T> {
        if self.value.get().is_none() {
            let section: T = self.packed.decode()?;
            require_sound(T::NAME, section.is_sound(shape))?;
            self.value.get_or_init(|| Arc::new(section));
        }
        let value = self.value.get().and_then(|it| it.downcast_ref());
        Ok(value.expect("each name belongs to one type"))
    }
}

/// A slot, whatever it holds.
pub trait AnySlot {
    fn apart(&self) -> Option<&Packed>;
    fn fill(&mut self, packed: Packed, shape: Shape) -> Result<()>;
}

impl<T: Stored + Section> AnySlot for Slot<T> {
    fn apart(&self) -> Option<&Packed> {
        if let Self::Apart(packed) = self { Some(packed) } else { None }
    }

    fn fill(&mut self, packed: Packed, shape: Shape) -> Result<()> {
        *self = Self::open(packed, shape)?;
        Ok(())
    }
}

impl AnySlot for OptionalSlot {
    fn apart(&self) -> Option<&Packed> {
        self.packed.is_apart().then_some(&self.packed)
    }

    fn fill(&mut self, packed: Packed, _: Shape) -> Result<()> {
        self.packed = packed;
        Ok(())
    }
}
