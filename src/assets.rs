//! The files that are built into the program.
//!
//! A package holds only its own folder, so the crates that use these files are handed them.

use std::sync::LazyLock;

use hexroutes_render::Renderer;
use include_dir::{Dir, include_dir};

pub static DEMO_PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/demo");
pub static WEB_PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/web");
pub static DRAWINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
pub static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

pub static RENDERER: LazyLock<Renderer> = LazyLock::new(|| Renderer::new(&DRAWINGS, &FONTS));
