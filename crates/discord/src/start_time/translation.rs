//! Putting a typed date into English, word by word.

use std::collections::HashMap;

use hexroutes_words::{Message, message};

use super::words::{MONTHS, WEEKDAYS};
use crate::typing::search_key;
use crate::zones;

/// The most words in the name of a zone.
const ZONE_WORDS: usize = 4;
/// The most words in a phrase such as `de la tarde`.
const PHRASE_WORDS: usize = 3;

/// A word that means nothing. It still keeps the day in `20 h le 15` from being the minutes.
const FILLER: &str = "";

/// The date, and the zone that ends it. What the current language does not know, such as a
/// number, is left as it is.
pub fn in_english(typed: &str) -> (String, String) {
    let tokens = Vec::from_iter(
        typed
            .split([' ', '\t', ','])
            .filter(|token| !token.is_empty()),
    );
    // `Rio de Janeiro` holds no month.
    let is_zone = |&start: &usize| zones::find(&tokens[start..].join(" ")).is_some();
    let mut starts = tokens.len().saturating_sub(ZONE_WORDS)..tokens.len();
    let (date, zone) = tokens.split_at(starts.find(is_zone).unwrap_or(tokens.len()));
    (join(&Vocabulary::current().translate(date)), zone.join(" "))
}

/// `20 horas` is a length of time in a span, and elsewhere a time of day, like `20 h 30`.
fn join(words: &[&str]) -> String {
    let has_time = words.contains(&"at") || words.contains(&"o'clock");
    let meaningful = Vec::from_iter(words.iter().copied().filter(|&word| word != FILLER));
    let is_relative = meaningful.first() == Some(&"in");
    if is_relative && !has_time {
        return meaningful.join(" ");
    }
    let (mut text, mut follows_hours) = (String::new(), false);
    for (index, &word) in words.iter().enumerate() {
        let is_hours = matches!(word, "hours" | "h" | "o'clock");
        match word {
            FILLER => {}
            // As in `dia 8` and `em Lisboa`.
            "in" | "days" if !is_relative => {}
            _ if is_hours => text.push('h'),
            _ if follows_hours && word.parse::<u8>().is_ok() => text.push_str(word),
            // `9 Uhr` is no length of time, as `9h` could be.
            _ if words.get(index + 1) == Some(&"o'clock") => text.extend([" at ", word]),
            _ => text.extend([" ", word]),
        }
        follows_hours = is_hours;
    }
    text.trim().to_owned()
}

/// The current language's words without accents, each with the English that it stands for.
struct Vocabulary {
    weekdays: Vec<(String, &'static str)>,
    months: Vec<(String, &'static str)>,
    phrases: HashMap<String, &'static str>,
}

impl Vocabulary {
    fn current() -> Self {
        let keys = |list: Message| Vec::from_iter(list.to_string().split(',').map(search_key));
        let weekdays = Vec::from_iter(keys(message!("date-weekdays")).into_iter().zip(WEEKDAYS));
        let short_weekdays = keys(message!("date-short-weekdays"))
            .into_iter()
            .zip(WEEKDAYS);
        let months = Vec::from_iter(keys(message!("date-months")).into_iter().zip(MONTHS));
        let mut phrases = HashMap::from_iter(weekdays.iter().chain(&months).cloned());
        // Longer ones are left to `name`, since `mar` may be a month too.
        phrases.extend(short_weekdays.filter(|(key, _)| key.len() < 3));
        for (list, english) in [
            (message!("date-today"), "today"),
            (message!("date-tonight"), "tonight"),
            (message!("date-tomorrow"), "tomorrow"),
            (message!("date-after-tomorrow"), "overmorrow"),
            (message!("date-next"), "next"),
            (message!("date-every"), "every"),
            (message!("date-at"), "at"),
            (message!("date-o-clock"), "o'clock"),
            (message!("date-morning"), "morning"),
            (message!("date-afternoon"), "afternoon"),
            (message!("date-evening"), "evening"),
            (message!("date-noon"), "noon"),
            (message!("date-midnight"), "midnight"),
            (message!("date-now"), "now"),
            (message!("date-in"), "in"),
            (message!("date-one"), "1"),
            (message!("date-minutes"), "minutes"),
            (message!("date-hours"), "hours"),
            (message!("date-days"), "days"),
            (message!("date-weeks"), "weeks"),
            (message!("date-fillers"), FILLER),
        ] {
            phrases.extend(keys(list).into_iter().map(|key| (key, english)));
        }
        Self {
            weekdays,
            months,
            phrases,
        }
    }

    fn translate<'a>(&self, mut tokens: &[&'a str]) -> Vec<&'a str> {
        let mut words: Vec<&str> = Vec::new();
        while let Some(&token) = tokens.first() {
            let phrase = (1..=tokens.len().min(PHRASE_WORDS))
                .rev()
                .find_map(|length| {
                    let english = self.phrases.get(&search_key(&tokens[..length].join(" ")))?;
                    Some((length, english))
                });
            match (phrase, self.number_with_unit(token)) {
                (Some((_, english)), _) => words.push(english),
                (None, Some(both)) => words.extend(both),
                (None, None) => {
                    let last = words.iter().rfind(|&&word| word != FILLER);
                    let follows_day = last.is_some_and(|last| last.parse::<u8>().is_ok());
                    words.push(self.name(token, follows_day).unwrap_or(token));
                }
            }
            tokens = &tokens[phrase.map_or(1, |(length, _)| length)..];
        }
        words
    }

    /// The two words of a token such as `20Uhr` or `20hs`.
    fn number_with_unit<'a>(&self, token: &'a str) -> Option<[&'a str; 2]> {
        let (number, unit) = token.split_at(token.find(char::is_alphabetic)?);
        let english = *self.phrases.get(&search_key(unit))?;
        matches!(english, "hours" | "o'clock").then_some([number, english])
    }

    /// The weekday or month that a token such as `vie` or `sexta-feira` stands for.
    fn name(&self, token: &str, follows_day: bool) -> Option<&'static str> {
        let key = search_key(token);
        let mut parts = key.split(' ');
        let start = parts.next().filter(|start| start.len() >= 3)?;
        if !parts.all(|part| self.phrases.get(part) == Some(&FILLER)) {
            return None;
        }
        let only = |names: &[(String, &'static str)]| {
            let mut fitting = names.iter().filter(|(name, _)| name.starts_with(start));
            let (_, english) = fitting.next()?;
            fitting.next().is_none().then_some(*english)
        };
        match follows_day {
            true => only(&self.months).or(only(&self.weekdays)),
            false => only(&self.weekdays).or(only(&self.months)),
        }
    }
}
