//! Cleaning text as people type, paste and save it.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Decodes a saved file as UTF-8, or as UTF-16 if its byte-order mark says so.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Normalises to NFKC, which narrows full-width letters, and to lower case. Drops invisible marks.
pub fn fold(text: &str) -> String {
    text.nfkc()
        .filter(|&c| !is_invisible(c))
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// Zero-width and direction marks, a stray byte-order mark, and the end-of-file mark of DOS.
const fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}'
    )
}

/// Splits a pasted record into its setup and its steps.
pub(super) fn record_entries(pasted: &str) -> Vec<String> {
    without_fence(&fold(pasted))
        .split([',', ';', '\n', '\r'])
        .map(|entry| entry.trim_matches(|c: char| c.is_whitespace() || "\"`.".contains(c)))
        .flat_map(split_before_steps)
        .collect()
}

/// Discord turns pasted line breaks into spaces, so a step also begins at its keyword.
fn split_before_steps(run: &str) -> Vec<String> {
    const KEYWORDS: [&str; 6] = ["fleet", "blockade", "card", "die", "sink", "void"];
    let words: Vec<&str> = run.split_whitespace().collect();
    let entries = words.chunk_by(|_, next| !KEYWORDS.contains(next));
    entries.map(|entry| entry.join(" ")).collect()
}

/// Drops a Markdown code fence and its language name. A setup starts with a digit, so is safe.
fn without_fence(pasted: &str) -> &str {
    let pasted = pasted.trim();
    if pasted.starts_with("```") || pasted.starts_with("~~~") {
        let inner = pasted.trim_matches(['`', '~']);
        inner.trim_start_matches(|c: char| c.is_ascii_alphabetic())
    } else {
        pasted
    }
}
