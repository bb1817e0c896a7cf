//! The files that are built into the program.
//!
//! A package holds only its own folder, so the crates that use these files are handed them.

use include_dir::{Dir, include_dir};

pub static DEMO_PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/demo");
