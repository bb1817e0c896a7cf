//! A renderer with the project's art, as the program makes one.

use std::sync::LazyLock;

use hexroutes_render::Renderer;
use include_dir::{Dir, include_dir};

static DRAWINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");
static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../fonts");

pub static RENDERER: LazyLock<Renderer> = LazyLock::new(|| Renderer::new(&DRAWINGS, &FONTS));
