//! What a page is sent, as plain values. It shows every string as text.

pub mod board;
pub mod game;
pub mod puzzle;
pub mod refusal;
pub mod study;
pub mod tournament;

use hexroutes_words::Message;

/// A message without chat's marks for bold and small text, and without its emoji, which a screen
/// reader would read out. No name may be in it.
pub fn plain(message: &Message) -> String {
    let text = message.to_string().replace("**", "");
    let text = text.replace(['🏆', '🔵', '🟥', '✅', '❌', '🔥'], "");
    text.trim_start_matches("-# ").trim_start().to_owned()
}
