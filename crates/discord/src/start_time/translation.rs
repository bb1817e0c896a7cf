//! Putting a typed date into English, word by word.

use std::collections::HashMap;

use hexroutes_words::{Message, message};

use super::{MONTHS, WEEKDAYS};
use crate::typing::search_key;
use crate::zones;

/// The most words in the name of a zone.
const ZONE_WORDS: usize = 4;

/// The date, and the zone that ends it. What the current language does not know, such as a
/// number, is left as it is.
pub fn in_english(typed: &str) -> (String, String) {
    let tokens: Vec<&str> = typed.split([' ', '\t', ',']).collect();
    // `Rio de Janeiro` holds no month.
    let is_zone = |&start: &usize| zones::find(&tokens[start..].join(" ")).is_some();
    let mut starts = tokens.len().saturating_sub(ZONE_WORDS)..tokens.len();
    let (date, zone) = tokens.split_at(starts.find(is_zone).unwrap_or(tokens.len()));
    (translate(date).trim().to_lowercase(), zone.join(" "))
}

fn translate(tokens: &[&str]) -> String {
    let vocabulary = vocabulary();
    let to_english = |token| {
        let key = search_key(token);
        // `sexta-feira` is two known words.
        let parts: Option<Vec<&str>> = match vocabulary.get(&key) {
            Some(&english) => Some(vec![english]),
            None => key
                .split(' ')
                .map(|part| vocabulary.get(part).copied())
                .collect(),
        };
        parts.unwrap_or_else(|| vec![token])
    };
    let words = tokens.iter().copied().flat_map(to_english);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.first() == Some(&"in") {
        return words.join(" ");
    }
    // Outside a span of time, `dia 8` is the 8th, and `20 horas` or `20 h 30` is a time of day.
    let (mut text, mut follows_hours) = (String::new(), false);
    for word in words {
        match word {
            "in" | "days" => {}
            "hours" | "h" => text.push('h'),
            _ if follows_hours && word.parse::<u8>().is_ok() => text.push_str(word),
            _ => text.extend([" ", word]),
        }
        follows_hours = matches!(word, "hours" | "h");
    }
    text
}

fn vocabulary() -> HashMap<String, &'static str> {
    let keys = |list: Message| Vec::from_iter(list.to_string().split(',').map(search_key));
    let mut vocabulary = HashMap::new();
    vocabulary.extend(keys(message!("date-weekdays")).into_iter().zip(WEEKDAYS));
    vocabulary.extend(keys(message!("date-months")).into_iter().zip(MONTHS));
    for (list, english) in [
        (message!("date-today"), "today"),
        (message!("date-tomorrow"), "tomorrow"),
        (message!("date-next"), "next"),
        (message!("date-every"), "every"),
        (message!("date-noon"), "noon"),
        (message!("date-midnight"), "midnight"),
        (message!("date-now"), "now"),
        (message!("date-in"), "in"),
        (message!("date-one"), "1"),
        (message!("date-minutes"), "minutes"),
        (message!("date-hours"), "hours"),
        (message!("date-days"), "days"),
        (message!("date-weeks"), "weeks"),
        (message!("date-fillers"), ""),
    ] {
        vocabulary.extend(keys(list).into_iter().map(|key| (key, english)));
    }
    vocabulary
}
