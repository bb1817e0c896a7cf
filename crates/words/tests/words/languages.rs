//! Every message in every language, against the English and against Discord's limits.

use std::collections::BTreeSet;

use hexroutes_words::{Language, Message, Value, message};

use crate::usage::{definitions, variables, workspace};

/// As long as a mention with its name, or a link to a message, and longer than any other argument.
const LONG_ARGUMENT: usize = 90;

/// The most characters that Discord, or a picture, has room for.
fn limit(id: &str) -> usize {
    let is_on_plaque = [
        "-due",
        "unconfirmed",
        "-route",
        "-stranding",
        "match-won",
        "no-result",
    ];
    match id.split('-').next().unwrap() {
        "button" => 38,
        "command" | "choice" | "keypad" => 100,
        "picture" if is_on_plaque.iter().any(|end| id.ends_with(end)) => 17,
        _ if id.ends_with("-menu") => 150,
        _ => 2000,
    }
}

/// A message with each of its variants, and with long arguments unless it is a label.
fn renderings(
    language: Language,
    id: &str,
    names: &BTreeSet<String>,
    keys: &BTreeSet<String>,
) -> Vec<String> {
    let long = "W".repeat(if limit(id) == 2000 { LONG_ARGUMENT } else { 3 });
    let values = [Value::from(long), 0.into(), 1.into(), 999.into()];
    let with_all = |value: Value| {
        let add =
            |message: Message, name: &String| message.with(name.clone().leak(), value.clone());
        language.text(&names.iter().fold(Message::new(id.to_owned()), add))
    };
    values
        .into_iter()
        .chain(keys.iter().map(Value::from))
        .map(with_all)
        .collect()
}

#[test]
fn a_translation_has_only_the_ids_arguments_and_variants_of_the_english() {
    let english = definitions("en-US");
    let plurals = [
        "zero", "one", "two", "few", "many", "other", "yes", "no", "0", "1",
    ];
    for language in Language::all() {
        let translated = definitions(language.code());
        for (id, definition) in &translated {
            let place = format!("{id} in {}", language.code());
            let [mut own, mut wanted] = [&translated, &english].map(|all| variables(id, all));
            // Every message of a turn is given it, for languages that conjugate.
            if id.starts_with("turn-") {
                own.remove("own");
                wanted.remove("own");
            }
            assert_eq!(own, wanted, "{place}");
            let [own, wanted] = [definition, &english[id]].map(|each| {
                Vec::from_iter(
                    each.keys
                        .iter()
                        .filter(|key| !plurals.contains(&key.as_str())),
                )
            });
            assert_eq!(own, wanted, "{place}");
        }
    }
}

#[test]
fn every_message_fits_with_its_longest_values_and_every_drawn_letter_is_in_both_fonts() {
    let fonts = ["AtkinsonHyperlegible-Bold.ttf", "PirataOne-Regular.ttf"].map(|name| {
        rusttype::Font::try_from_vec(std::fs::read(workspace().join("fonts").join(name)).unwrap())
            .unwrap()
    });
    let is_drawable = |letter: char| {
        letter == '\n'
            || letter < '\u{180}' && fonts.iter().all(|font| font.glyph(letter).id().0 != 0)
    };
    let mut faults = Vec::new();
    for language in Language::all() {
        let all = definitions(language.code());
        for (id, definition) in &all {
            let is_drawn = ["picture-", "card-", "pool-"]
                .iter()
                .any(|prefix| id.starts_with(prefix));
            for text in renderings(language, id, &variables(id, &all), &definition.keys) {
                let fits = (1..=limit(id)).contains(&text.chars().count()) && text != "…";
                if !fits || is_drawn && !text.chars().all(is_drawable) {
                    faults.push(format!("{id} in {}: {text}", language.code()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_locale_gets_the_nearest_language() {
    for (locale, code) in [
        ("es-419", "es-ES"),
        ("pt-PT", "pt-BR"),
        ("DE", "de"),
        ("fr-CA", "fr"),
        ("en-GB", "en-US"),
        ("ja", "en-US"),
        ("", "en-US"),
    ] {
        assert_eq!(Language::of(locale).code(), code);
    }
    let days = message!("duration-days", count = 2);
    assert_eq!(Language::of("pt").within(|| days.to_string()), "2 dias");
    assert_eq!(days.to_string(), "2 days");
}
