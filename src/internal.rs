//! What the command, the tests and the benchmarks use beyond the manual. They are crates of their
//! own, so it has to be public. It is no part of the API, and changes without notice.

macro_rules! share {
    ($($(#[$condition:meta])* $name:ident),* $(,)?) => {
        $($(#[$condition])* pub mod $name { pub use crate::$name::*; })*
    };
}

share! {
    classify,
    csv_writer,
    draw,
    #[cfg(feature = "embed")]
    embed,
    features,
    parallel,
    #[cfg(all(feature = "build", feature = "import"))]
    pipeline,
    random,
    #[cfg(all(feature = "build", feature = "import"))]
    settings,
    #[cfg(feature = "build")]
    site,
    sparse,
    #[cfg(all(feature = "build", feature = "import"))]
    studio,
    text,
}
