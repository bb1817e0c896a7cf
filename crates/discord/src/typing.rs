//! Reading what people type: cleaning pasted text, and telling a move from talk.

use std::collections::HashMap;
use std::sync::LazyLock;

use hexroutes_game::typed::TypedMove;
use hexroutes_words::{Language, message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const QUOTES: [char; 15] = [
    '"', '\'', '`', '“', '”', '„', '‟', '‘', '’', '‚', '«', '»', '‹', '›', '´',
];
/// Words that go with a move and change nothing about it.
#[rustfmt::skip]
const COURTESIES: [&str; 16] = [
    "gl", "hf", "glhf", "gg", "good", "luck", "have", "fun", "please", "pls", "thanks", "thx", "ty",
    "ok", "okay", "sorry",
];
/// Words that suggest a move rather than talk, without making it certain.
#[rustfmt::skip]
const MOVE_WORDS: [&str; 22] = [
    "i", "ll", "will", "my", "play", "go", "place", "put", "sail", "with", "move", "premove", "and",
    "then", "at", "on", "to", "fleet", "ship", "block", "blockade", "sink",
];
/// Words that show cells to be talked about.
#[rustfmt::skip]
const HINDSIGHT: [&str; 11] = [
    "was", "were", "had", "have", "should", "could", "would", "played", "expected", "thought", "if",
];
/// Only these are long enough that one wrong letter leaves no doubt.
const CORRECTED: [&str; 2] = ["fleet", "blockade"];

/// Text without what a phone adds when it is typed or pasted: invisible marks, unusual spaces,
/// full-width forms, curly quotes, and quotes around the whole.
pub fn clean(text: &str) -> String {
    let plain: String = (text.chars())
        .filter(|&c| !is_invisible(c))
        .map(|c| {
            if c != '`' && QUOTES.contains(&c) {
                '"'
            } else {
                c
            }
        })
        .nfkc()
        .collect();
    let plain = plain.trim_matches(|c: char| c.is_whitespace() || c == '"');
    // A code block keeps its fence, since the name of a language may follow it.
    if plain.starts_with("```") {
        plain.to_owned()
    } else {
        plain.trim_matches('`').trim().to_owned()
    }
}

/// Soft hyphens, zero-width and direction marks, fillers, variation selectors and tags.
const fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fffc}'
        | '\u{e0000}'..='\u{e007f}')
}

/// The words of a text in lower case, without accents or punctuation, for searching.
pub fn search_key(text: &str) -> String {
    let bare: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    words(&bare.to_lowercase()).join(" ")
}

fn words(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| !c.is_alphanumeric());
    parts.filter(|word| !word.is_empty()).collect()
}

/// What a chat message amounts to.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Move(TypedMove),
    /// These cells may be meant as a move, or only talked about.
    Doubtful(TypedMove),
    /// It seems meant as a move, but no move can be made of it.
    Garbled,
    /// One word, which may name a command.
    Word(String),
    /// Nothing but courtesies.
    Courtesy,
    /// No words at all.
    Empty,
    Talk,
}

pub fn read(text: &str) -> Reading {
    let text = without_tags(&clean(text)).to_lowercase();
    let bare = search_key(&text);
    let all = in_english(&words(&bare));
    let mut meant = all.clone();
    meant.retain(|word| !COURTESIES.contains(word));
    if let Ok(typed) = meant.join(" ").parse() {
        let is_hedged = text.contains(['?', '¿', '؟', '❓', '❔', '🤔', '👎'])
            || text.contains("~~")
            || text.trim_start().starts_with("> ");
        // "good b4" praises a move, and "b4 gl" makes one.
        let is_praise = all.contains(&"good") && !all.contains(&"luck");
        return if is_hedged || is_praise {
            Reading::Doubtful(typed)
        } else {
            Reading::Move(typed)
        };
    }
    let is_cells = |word: &&str| word.parse::<TypedMove>().is_ok();
    let (cells, others): (Vec<&str>, Vec<&str>) = all.iter().copied().partition(is_cells);
    let unknown = others.iter().filter(|word| !MOVE_WORDS.contains(word));
    // Such as `c4 e7 your turn mate`.
    let has_remark = cells.len() == 2 && !all.iter().any(|word| HINDSIGHT.contains(word));
    if has_remark || !cells.is_empty() && unknown.count() <= cells.len() {
        let mut kept = all.clone();
        kept.retain(|word| is_cells(word) || ["fleet", "blockade", "sink"].contains(word));
        let typed = kept.join(" ").parse().or_else(|_| cells.join(" ").parse());
        return typed.map_or(Reading::Garbled, Reading::Doubtful);
    }
    // Such as `4c 7e` or `fleet 4`.
    let has_digit = |word: &&str| word.len() <= 3 && word.contains(|c: char| c.is_ascii_digit());
    match meant[..] {
        [] if all.is_empty() => Reading::Empty,
        [] => Reading::Courtesy,
        _ if meant.iter().any(has_digit)
            && (meant.iter()).all(|word| has_digit(word) || MOVE_WORDS.contains(word)) =>
        {
            Reading::Garbled
        }
        ["take", "back"] => Reading::Word("takeback".to_owned()),
        [word] | [word, "me"] | ["i", word @ "resign"] => Reading::Word(word.to_owned()),
        _ => Reading::Talk,
    }
}

/// The move in a command's option, which needs no asking about.
pub fn read_option(text: &str) -> Option<TypedMove> {
    match (text.parse(), read(text)) {
        (Ok(typed), _) | (_, Reading::Move(typed)) => Some(typed),
        _ => None,
    }
}

/// Whether a command's option is this English word, in any language.
pub fn is_word(text: &str, english: &str) -> bool {
    matches!(read(text), Reading::Word(word) if word == english)
}

/// Each language's typed words, without accents, and the English word that each stands for.
static VOCABULARY: LazyLock<HashMap<String, &str>> =
    LazyLock::new(|| translations().into_iter().collect());

fn translations() -> Vec<(String, &'static str)> {
    let lists = [
        (message!("typing-courtesies"), "please"),
        (message!("typing-fillers"), "and"),
        (message!("typing-swap"), "swap"),
        (message!("typing-cancel"), "cancel"),
        (message!("typing-none"), "none"),
        (message!("typing-help"), "help"),
        (message!("typing-resign"), "resign"),
        (message!("typing-sink"), "sink"),
        (message!("typing-blockade"), "blockade"),
        (message!("typing-fleet"), "fleet"),
    ];
    let mut vocabulary = Vec::new();
    for (list, english) in lists {
        for language in Language::all() {
            let text = search_key(&language.text(&list));
            vocabulary.extend(
                words(&text)
                    .into_iter()
                    .map(|word| (word.to_owned(), english)),
            );
        }
    }
    vocabulary
}

fn in_english<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let translate = |(index, &word): (usize, &&'a str)| {
        // In `e 7` the letter is a column, though it is also Portuguese for "and".
        let next = words.get(index + 1).unwrap_or(&"");
        let is_column = word.len() == 1 && next.starts_with(|c: char| c.is_ascii_digit());
        let known = VOCABULARY.get(word).filter(|_| !is_column);
        known.copied().unwrap_or_else(|| corrected(word))
    };
    words.iter().enumerate().map(translate).collect()
}

fn corrected(word: &str) -> &str {
    let is_near = |keyword: &&str| {
        word.len().abs_diff(keyword.len()) <= 1
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && strsim::osa_distance(word, keyword) <= 1
    };
    CORRECTED.into_iter().find(is_near).unwrap_or(word)
}

/// Drops mentions and custom emoji, which Discord writes in angle brackets.
fn without_tags(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once('<')
        && let Some((tag, after)) = rest.split_once('>')
    {
        kept.extend([before, " "]);
        if !tag.starts_with(['@', ':']) && !tag.starts_with("a:") {
            kept.extend([tag, " "]);
        }
        text = after;
    }
    kept + text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_is_cleaned() {
        for pasted in [
            "“c4 e7”",
            "\u{2068}c\u{ad}4\u{2069}\u{a0}e7\u{fe0f}",
            "\u{202a}«ｃ４ e7»\u{202c} ",
            "`c4 e7`",
        ] {
            assert_eq!(clean(pasted), "c4 e7");
        }
    }

    #[test]
    fn no_word_means_one_thing_in_one_list_and_another_elsewhere() {
        for (word, english) in translations() {
            assert_eq!(VOCABULARY[&word], english, "{word}");
        }
    }

    #[test]
    fn a_move_is_told_from_talk() {
        let typed = |text: &str| text.parse().unwrap();
        for (text, reading) in [
            ("fleat h2 blockade b8", Reading::Move(typed("f h2 b b8"))),
            ("blokade b8, fleet h2", Reading::Move(typed("b b8 f h2"))),
            ("<@1> h2 b8 gl <:o7:12>", Reading::Move(typed("h2 b8"))),
            ("frota c7 bloqueio d8", Reading::Move(typed("f c7 b d8"))),
            (
                "Bloqueo d8 y flota c7, gracias",
                Reading::Move(typed("b d8 f c7")),
            ),
            (
                "flotte à c7, blocus a d8",
                Reading::Move(typed("f c7 b d8")),
            ),
            (
                "Flotte c7 und Blockade d8",
                Reading::Move(typed("f c7 b d8")),
            ),
            ("a 7 e e 8", Reading::Move(typed("a7 e8"))),
            ("b6 f2?", Reading::Doubtful(typed("b6 f2"))),
            ("b6 f2？", Reading::Doubtful(typed("b6 f2"))),
            ("not b6 f2", Reading::Doubtful(typed("b6 f2"))),
            ("~~b6~~ f2", Reading::Doubtful(typed("b6 f2"))),
            ("good b4", Reading::Doubtful(typed("b4"))),
            ("I'll play a4", Reading::Doubtful(typed("a4"))),
            ("c4 a7 your turn mate", Reading::Doubtful(typed("c4 a7"))),
            ("c4 a7 👎", Reading::Doubtful(typed("c4 a7"))),
            ("I resign", Reading::Word("resign".into())),
            ("Trocar, por favor", Reading::Word("swap".into())),
            ("echanger", Reading::Word("swap".into())),
            ("¡Ayuda!", Reading::Word("help".into())),
            ("4c 7e", Reading::Garbled),
            ("/Help!", Reading::Word("help".into())),
            ("gl hf", Reading::Courtesy),
            ("<@&5>", Reading::Empty),
            ("good luck, I like a2", Reading::Talk),
            ("I think b4 c5 was better", Reading::Talk),
            ("back in 5", Reading::Talk),
        ] {
            assert_eq!(read(text), reading, "{text}");
        }
    }
}
