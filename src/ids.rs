//! Positions in the crate's lists, each with a type of its own so that they cannot be mixed up.

macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub struct $name(pub u32);

        impl $name {
            /// The id of the item at `index`.
            #[inline]
            pub fn at(index: usize) -> Self {
                Self(index as u32)
            }

            /// The item's position in its list.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id_type! {
    /// A document of a collection or an atlas, in input order.
    DocId
}
id_type! {
    /// A term (a stem), in byte order.
    TermId
}
id_type! {
    /// A spelling as it stands in the texts, in order of first use.
    WordId
}
id_type! {
    /// A label, such as a faculty.
    LabelId
}
id_type! {
    /// A cell of a lattice, row by row.
    CellId
}
id_type! {
    /// A named region of a map. The coarsest come first.
    RegionId
}
