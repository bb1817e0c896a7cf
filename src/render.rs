//! The `render` subcommand: a record file to a picture.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use hexroutes_game::scene::Scene;
use hexroutes_game::{Record, RecordError};
use hexroutes_render::RenderError;
use hexroutes_words::board::caption;

use crate::assets::RENDERER;

/// Why no picture was written.
#[derive(Debug, thiserror::Error)]
pub enum RenderFileError {
    #[error("{} must end in .png, for the last position, or .gif, for the whole game", .0.display())]
    UnknownFormat(PathBuf),
    #[error("cannot read {}: {reason}", path.display())]
    Read { path: PathBuf, reason: io::Error },
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Render(#[from] RenderError),
    #[error("cannot write {}: {reason}", path.display())]
    Write { path: PathBuf, reason: io::Error },
}

/// Draws the record in `record_file`, or on standard input for `-`, in the format that `out` names.
pub fn run(record_file: &Path, out: &Path) -> Result<(), RenderFileError> {
    let extension = out.extension().unwrap_or_default().to_ascii_lowercase();
    let draw = match extension.to_str() {
        Some("png") => png,
        Some("gif") => gif,
        _ => return Err(RenderFileError::UnknownFormat(out.to_owned())),
    };
    let saved = read(record_file).map_err(|reason| RenderFileError::Read {
        path: record_file.to_owned(),
        reason,
    })?;
    let picture = draw(&Record::from_bytes(&saved)?)?;
    replace(out, &picture).map_err(|reason| RenderFileError::Write {
        path: out.to_owned(),
        reason,
    })
}

fn png(record: &Record) -> Result<Vec<u8>, RenderError> {
    let scene = Scene::of(record);
    RENDERER.png(&scene, &caption(&scene))
}

fn gif(record: &Record) -> Result<Vec<u8>, RenderError> {
    RENDERER.gif(record, caption)
}

/// Stops one byte past the limit, which is enough to tell that a record is too long.
fn read(record_file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if record_file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(record_file)?)
    };
    let mut saved = Vec::new();
    (source.take(Record::MAX_BYTES as u64 + 1)).read_to_end(&mut saved)?;
    Ok(saved)
}

/// Writes beside `out` and renames, so that a failure leaves whatever was there.
fn replace(out: &Path, picture: &[u8]) -> io::Result<()> {
    let folder = out.parent().unwrap_or(Path::new("."));
    // Made as any new file is, since a temporary file would be readable by its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(picture)?;
    draft.persist(out)?;
    Ok(())
}
