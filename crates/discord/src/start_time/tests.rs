use hexroutes_words::message;

use super::*;

fn at(time: &str) -> Timestamp {
    instant(time).unwrap()
}

/// On a Tuesday, at 13:00 in Berlin.
fn start(typed: &str) -> Result<Timestamp, BadStart> {
    read(typed, Some("Europe/Berlin"), at("2027-01-05T12:00Z")).map(|start| start.at)
}

#[test]
fn one_friday_evening_has_many_spellings() {
    for typed in [
        "friday 20:00",
        "  Fri   8PM ",
        "next Friday at 8 p.m.",
        "20h on friday",
        "fri, 20.00",
        "friday at 20",
        "friday the 8th at 20:00",
        "friday evening at 8",
        "friday night 8:00",
        "friday @ 8pm",
        "friday at 7 in the evening in Lisbon",
        "in 3 days at 8pm",
        "2027-01-08 20:00",
        "2027-01-08T20:00",
        "2027/1/8 20:00:00",
        "8 Jan 20h00",
        "January 8th, 2027 at 8:00 pm",
        "Fri 8 Jan 2027 20:00",
        "friday 19:00 UTC",
        "friday 2pm New York",
        "fri 19:00 (Europe/Lisbon)",
        "friday 21:00 utc+2",
        "2027-01-08T19:00Z",
        "<t:1799434800:F>",
        "in 3 days and 7 hours",
    ] {
        assert_eq!(start(typed), Ok(at("2027-01-08T19:00Z")), "{typed}");
    }
}

#[test]
fn an_organiser_may_use_their_own_language() {
    for (locale, typed) in [
        ("pt-BR", "sexta 20h"),
        ("pt-BR", "próxima sexta-feira às 20 horas"),
        ("pt-BR", "dia 8 de janeiro, 19:00 em Lisboa"),
        ("pt-BR", "daqui a 3 dias e 7 horas"),
        ("pt-BR", "friday 8pm"),
        ("es-ES", "el viernes a las 20:00"),
        ("es-ES", "8 de enero de 2027 15:00 Santo Domingo"),
        ("pt-BR", "sexta 16h Rio de Janeiro"),
        ("es-ES", "dentro de 3 dias y 7 horas"),
        ("fr", "vendredi prochain à 20 h"),
        ("fr", "le 8 janvier à 20 heures"),
        ("fr", "vendredi 20 h 00"),
        ("de", "am Freitag um 20 Uhr"),
        ("de", "8.1. 20:00"),
        ("de", "Fr., 08.01.2027 20:00"),
        ("de", "Freitag ab 20Uhr MEZ"),
        ("es-ES", "viernes 8 p. m."),
        ("es-ES", "viernes 20:00 hrs hora de Madrid"),
        ("fr", "vendredi 20h heure de Paris"),
        ("pt-BR", "sexta 20hs"),
        ("pt-BR", "sexta 16h horário de Brasília"),
        ("de", "Freitag, 08.01.2027, 20 Uhr"),
        ("es-ES", "8/1/27 a las 20:00"),
        ("fr", "le 08/01 à 20h"),
        ("pt-BR", "08/01 20h00m"),
        ("de", "8. Januar, 20:00 Uhr"),
        ("de", "in 3 Tagen und 7 Stunden"),
        ("de", "in 3 Tagen 20 Uhr"),
        ("es-ES", "en 3 días a las 20 horas"),
        ("es-ES", "viernes 8 a las 8 de la tarde"),
        ("es-ES", "vie 8 ene 20:00"),
        ("fr", "dans 3 jours 20h"),
        ("pt-BR", "sexta às 8 da noite"),
    ] {
        let start = Language::of(locale).within(|| start(typed));
        assert_eq!(start, Ok(at("2027-01-08T19:00Z")), "{typed}");
    }
    for (locale, typed, expected) in [
        ("pt-BR", "amanhã ao meio-dia", Ok("2027-01-06T11:00Z")),
        ("fr", "aujourd\"hui 20h30", Ok("2027-01-05T19:30Z")),
        ("de", "in einer Stunde", Ok("2027-01-05T13:00Z")),
        ("es-ES", "9:00 de la mañana", Ok("2027-01-06T08:00Z")),
        ("es-ES", "mañana a la 01:00", Ok("2027-01-06T00:00Z")),
        ("es-ES", "viernes a las 7:30", Err(BadStart::NoTime)),
        (
            "es-ES",
            "mañana a las 9 de la mañana",
            Ok("2027-01-06T08:00Z"),
        ),
        ("pt-BR", "amanhã às 9 da manhã", Ok("2027-01-06T08:00Z")),
        ("fr", "demain matin 9h", Ok("2027-01-06T08:00Z")),
        ("de", "morgen früh 9 Uhr", Ok("2027-01-06T08:00Z")),
        ("de", "heute Nacht 23 Uhr", Ok("2027-01-05T22:00Z")),
        ("es-ES", "viernes noche 22:00", Ok("2027-01-08T21:00Z")),
        (
            "es-ES",
            "sábado en la mañana 10:00",
            Ok("2027-01-09T09:00Z"),
        ),
        ("pt-BR", "sábado pela manhã 10h", Ok("2027-01-09T09:00Z")),
        ("fr", "vendredi soir 00h30", Ok("2027-01-08T23:30Z")),
        ("de", "in 2 Std.", Ok("2027-01-05T14:00Z")),
        ("es-ES", "esta noche a las 9", Ok("2027-01-05T20:00Z")),
        ("es-ES", "pasado mañana 20:00", Ok("2027-01-07T19:00Z")),
        ("es-ES", "12 mar 20:00", Ok("2027-03-12T19:00Z")),
        ("fr", "ce soir 21h", Ok("2027-01-05T20:00Z")),
        ("fr", "le 1er février à 20h", Ok("2027-02-01T19:00Z")),
        ("fr", "dans 1h30", Ok("2027-01-05T13:30Z")),
        ("es-ES", "mar 12 20:00", Err(BadStart::AmbiguousDate)),
        (
            "es-ES",
            "la noche de viernes 22:00",
            Err(BadStart::NotUnderstood),
        ),
        ("es-ES", "esta mañana 11:00", Err(BadStart::NotUnderstood)),
        ("es-ES", "viernes 15", Err(BadStart::NoTime)),
        ("pt-BR", "sexta às 8", Err(BadStart::NoTime)),
        ("fr", "après-demain 20 h 30", Ok("2027-01-07T19:30Z")),
        (
            "pt-BR",
            "depois de amanhã 20 horas",
            Ok("2027-01-07T19:00Z"),
        ),
        ("pt-BR", "20h30min", Ok("2027-01-05T19:30Z")),
        ("pt-BR", "sexta às 3 da tarde", Ok("2027-01-08T14:00Z")),
        (
            "fr",
            "demain à 3 h de l'après-midi",
            Ok("2027-01-06T14:00Z"),
        ),
        ("fr", "20h le 15 janvier", Ok("2027-01-15T19:00Z")),
        ("fr", "à 20 h le 15", Err(BadStart::NotUnderstood)),
        ("fr", "midi 15", Err(BadStart::NotUnderstood)),
        ("de", "um 20 Uhr am 15", Err(BadStart::NotUnderstood)),
        ("es-ES", "a las 20 y 15", Err(BadStart::NotUnderstood)),
        ("pt-BR", "às 8 e 15 da noite", Err(BadStart::NotUnderstood)),
        ("es-ES", "viernes a la 1 de la noche", Err(BadStart::NoTime)),
        ("pt-BR", "2 horas", Err(BadStart::AmbiguousHours)),
        ("es-ES", "9 hrs", Err(BadStart::AmbiguousHours)),
        ("es-ES", "20HRS", Err(BadStart::AmbiguousHours)),
        ("pt-BR", "às 8h", Ok("2027-01-06T07:00Z")),
        ("fr", "demain 9h", Ok("2027-01-06T08:00Z")),
        ("de", "9 Uhr", Ok("2027-01-06T08:00Z")),
        ("de", "in 2 Tagen 9 Uhr", Ok("2027-01-07T08:00Z")),
        ("de", "morgen 8.10 Uhr", Ok("2027-01-06T07:10Z")),
        ("de", "morgen 8.10", Err(BadStart::NoTime)),
        ("de", "sexta 20h", Err(BadStart::NotUnderstood)),
    ] {
        let start = Language::of(locale).within(|| start(typed));
        assert_eq!(start, expected.map(at), "{typed}");
    }
}

#[test]
fn every_languages_examples_can_be_read() {
    for language in Language::all() {
        for advice in [
            message!("start-not-understood"),
            message!("start-ambiguous-date"),
            message!("start-ambiguous-hours"),
            message!("start-no-time"),
            message!("start-no-such-time"),
        ] {
            for example in language.text(&advice).split('`').skip(1).step_by(2) {
                assert!(language.within(|| start(example)).is_ok(), "{example}");
            }
        }
    }
    for (typed, expected) in [
        ("Toda sexta 20h", true),
        ("Every fri 8pm", true),
        ("8pm every friday", true),
        ("às 20h toda sexta", true),
        ("sexta 20h", false),
    ] {
        let read = || read(typed, Some("Europe/Lisbon"), at("2027-01-05T12:00Z"));
        let start = Language::of("pt").within(read).unwrap();
        assert_eq!(start.is_recurring, expected, "{typed}");
    }
}

#[test]
fn what_is_left_out_is_the_next_that_fits() {
    for (typed, expected) in [
        ("20:00", "2027-01-05T19:00Z"),
        ("tonight at 8", "2027-01-05T19:00Z"),
        ("09:00", "2027-01-06T08:00Z"),
        ("0:30", "2027-01-05T23:30Z"),
        ("tomorrow morning at 9", "2027-01-06T08:00Z"),
        ("48h", "2027-01-07T12:00Z"),
        ("tomorrow noon", "2027-01-06T11:00Z"),
        ("tuesday 12:30", "2027-01-12T11:30Z"),
        ("2 jan 12am", "2027-01-01T23:00Z"),
        ("next tuesday 20:00", "2027-01-12T19:00Z"),
        ("tonight 12am", "2027-01-05T23:00Z"),
        ("friday night 00:30", "2027-01-08T23:30Z"),
        ("tonight 00:30", "2027-01-05T23:30Z"),
        ("friday 7:30 in the morning", "2027-01-08T06:30Z"),
        ("friday midnight", "2027-01-08T23:00Z"),
        ("in 1h30", "2027-01-05T13:30Z"),
        ("30/7 18:00", "2027-07-30T16:00Z"),
        ("7/30/27 6pm", "2027-07-30T16:00Z"),
        ("30m", "2027-01-05T12:30Z"),
        ("in an hour", "2027-01-05T13:00Z"),
        ("in a week at 18:00", "2027-01-12T17:00Z"),
        ("the 4th at 20h", "2027-02-04T19:00Z"),
        ("15.01. 20:00", "2027-01-15T19:00Z"),
        ("8pm on the 15th", "2027-01-15T19:00Z"),
        ("30min", "2027-01-05T12:30Z"),
        ("in 1h30min", "2027-01-05T13:30Z"),
        ("20h30m", "2027-01-05T19:30Z"),
        ("09h", "2027-01-06T08:00Z"),
        ("in 1h30m", "2027-01-05T13:30Z"),
        ("in 2 days 3 hours", "2027-01-07T15:00Z"),
        ("in 2h", "2027-01-05T14:00Z"),
    ] {
        assert_eq!(start(typed), Ok(at(expected)), "{typed}");
    }
}

#[test]
fn an_abbreviation_that_zones_share_means_the_organisers_own() {
    for (typed, own_zone, expected) in [
        ("friday 8pm CST", "Asia/Shanghai", "2027-01-08T12:00Z"),
        ("friday 8pm CST", "Europe/Berlin", "2027-01-09T02:00Z"),
        ("9 july 8pm GMT", "Europe/Dublin", "2027-07-09T20:00Z"),
        ("9 july 8pm IST", "Europe/Dublin", "2027-07-09T19:00Z"),
    ] {
        let start = read(typed, Some(own_zone), at("2027-01-05T12:00Z")).unwrap();
        assert_eq!(start.at, at(expected), "{typed} in {own_zone}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_reason() {
    for (typed, why) in [
        ("1/8 20:00", BadStart::AmbiguousDate),
        ("2h", BadStart::AmbiguousHours),
        ("1h30m", BadStart::AmbiguousHours),
        ("in 2 days 3h", BadStart::AmbiguousHours),
        ("2027-02-30 20:00", BadStart::NoSuchDate),
        ("monday 8 jan 20:00", BadStart::WrongWeekday),
        ("friday", BadStart::NoTime),
        ("friday at 8", BadStart::NoTime),
        ("friday 7:30", BadStart::NoTime),
        ("friday 7.30", BadStart::NoTime),
        ("friday morning 8pm", BadStart::NoTime),
        ("friday night 1:00", BadStart::NoTime),
        ("friday the 15th", BadStart::NoTime),
        ("15.01.", BadStart::NoTime),
        ("tonight at 12", BadStart::NoTime),
        ("tonight 1am", BadStart::NoTime),
        ("friday evening 9am", BadStart::NoTime),
        ("friday 25:00", BadStart::NoSuchTime),
        ("14pm", BadStart::NoSuchTime),
        ("2027-03-28 02:30", BadStart::SkippedByClocks),
        ("now", BadStart::Now),
        ("whenever", BadStart::NotUnderstood),
        ("friday 20:00 atlantis", BadStart::NotUnderstood),
        ("friday saturday 20:00", BadStart::NotUnderstood),
        ("in 99999999 years", BadStart::NotUnderstood),
    ] {
        assert_eq!(start(typed), Err(why), "{typed}");
    }
    let now = at("2027-01-05T12:00Z");
    assert_eq!(read("friday 20:00", None, now), Err(BadStart::NoZone));
}
