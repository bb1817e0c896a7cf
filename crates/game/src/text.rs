//! Reading text as people type and save it.

use std::borrow::Cow;

/// Text that is not the cell, step or setup it was meant to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{found}\" is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    pub(super) fn new(found: &str, expected: &'static str) -> Self {
        const QUOTED_CHARS: usize = 40;
        let printable = found.trim().chars().filter(|c| !c.is_control());
        Self {
            found: printable.take(QUOTED_CHARS).collect(),
            expected,
        }
    }
}

/// Lower case, with full-width forms narrowed and invisible marks dropped.
pub fn fold(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    text.chars()
        .filter(|c| {
            !matches!(
                c,
                '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}'
            )
        })
        .map(|c| match c {
            '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
            _ => c,
        })
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// Decodes a saved file: UTF-8, or the UTF-16 that Windows tools write. Drops the byte-order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |body: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = body.as_chunks().0.iter().copied().map(unit).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xFF, 0xFE, body @ ..] => utf16(body, u16::from_le_bytes),
        [0xFE, 0xFF, body @ ..] => utf16(body, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, body @ ..] | body => String::from_utf8_lossy(body),
    }
}
