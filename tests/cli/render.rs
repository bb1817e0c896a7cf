//! `hexroutes render`, run as a user would.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use hexroutes::game::Record;
use hexroutes_game::scene::Scene;
use hexroutes_render::Renderer;
use hexroutes_words::board::caption;
use include_dir::{Dir, include_dir};
use tempfile::TempDir;

use crate::games::{CARD_DUE, record};

/// A working folder that starts with `game.txt`.
struct Folder(TempDir);

impl Folder {
    fn with(saved: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("game.txt"), saved).unwrap();
        Self(folder)
    }

    fn command(&self, record_file: &str, out: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hexroutes"));
        command
            .current_dir(&self.0)
            .args(["render", record_file, "--out", out]);
        command.stdin(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn render(&self, record_file: &str, out: &str) -> Output {
        self.command(record_file, out).output().unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

/// The one line that a failed run printed.
fn error_line(output: Output) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && message.lines().count() == 1,
        "{message}"
    );
    message
}

fn renderer() -> Renderer {
    static DRAWINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
    static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");
    Renderer::new(&DRAWINGS, &FONTS)
}

fn expected_png() -> Vec<u8> {
    let scene = Scene::of(&record(CARD_DUE));
    renderer().png(&scene, &caption(&scene)).unwrap()
}

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::with(CARD_DUE);
    assert!(folder.render("game.txt", "board.png").status.success());
    assert!(folder.render("game.txt", "replay.GIF").status.success());
    assert!(folder.read("board.png") == expected_png());
    assert!(folder.read("replay.GIF") == renderer().gif(&record(CARD_DUE), caption).unwrap());
    assert!(
        error_line(folder.render("game.txt", "board.jpg")).contains("board.jpg must end in .png")
    );
    assert_eq!(folder.file_count(), 3);
}

#[test]
fn a_record_is_read_as_people_save_it() {
    let lines = CARD_DUE.to_uppercase().replace(',', "\r\n\r\n");
    let pasted = format!("\u{feff}```text\r\n{lines}\r\n```\r\n");
    let utf16 = pasted.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let longest = CARD_DUE.to_owned() + &"\n".repeat(Record::MAX_BYTES - CARD_DUE.len());
    for saved in [pasted.into_bytes(), utf16, longest.into_bytes()] {
        let folder = Folder::with(saved);
        assert!(folder.render("game.txt", "board.png").status.success());
        assert!(folder.read("board.png") == expected_png());
    }
}

#[test]
fn a_dash_reads_standard_input() {
    let folder = Folder::with("");
    let mut child = folder.command("-", "board.png").spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(CARD_DUE.as_bytes())
        .unwrap();
    assert!(child.wait().unwrap().success());
    assert!(folder.read("board.png") == expected_png());
}

#[test]
fn input_that_never_ends_is_refused_at_the_limit() {
    let folder = Folder::with("");
    let mut child = folder.command("-", "board.png").spawn().unwrap();
    let mut still_open = child.stdin.take().unwrap();
    still_open
        .write_all(&vec![b'\n'; Record::MAX_BYTES + 1])
        .unwrap();
    assert!(error_line(child.wait_with_output().unwrap()).contains("64 KiB"));
}

#[test]
fn a_bad_record_is_refused_with_its_reason_and_leaves_the_old_picture() {
    for (saved, reason) in [
        (
            "7 blueberry chance,fleet a3,fleet e1,fleet f6",
            "step 3 (fleet f6): ",
        ),
        (
            "7 blueberry chance,fleet a3,sail e1",
            "step 2: \"sail e1\" is not a step",
        ),
        ("8 blueberry chance", "\"8\" is not a board size"),
        ("", "the record is empty"),
    ] {
        let folder = Folder::with(saved);
        fs::write(folder.0.path().join("board.png"), "old").unwrap();
        let message = error_line(folder.render("game.txt", "board.png"));
        assert!(message.contains(reason), "{message}");
        assert_eq!(
            (folder.read("board.png"), folder.file_count()),
            (b"old".to_vec(), 2)
        );
    }
}

#[test]
fn a_file_that_cannot_be_read_or_written_is_named_and_nothing_is_left() {
    let folder = Folder::with(CARD_DUE);
    fs::create_dir(folder.0.path().join("folder.png")).unwrap();
    for (record_file, out, reason) in [
        ("lost.txt", "board.png", "cannot read lost.txt: "),
        (
            "game.txt",
            "lost/board.png",
            "cannot write lost/board.png: ",
        ),
        ("game.txt", "folder.png", "cannot write folder.png: "),
    ] {
        let message = error_line(folder.render(record_file, out));
        assert!(
            message.contains(reason) && !message.contains(".tmp"),
            "{message}"
        );
    }
    assert_eq!(folder.file_count(), 2);
}
