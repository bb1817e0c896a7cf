//! Turning messages into text.

use std::time::Duration;

use hexroutes_words::{Message, list, message, names};

#[test]
fn numbers_select_plural_forms() {
    let text = |seconds| names::duration(Duration::from_secs(seconds)).to_string();
    assert_eq!(
        [0, 1, 59, 60, 7200, 86_400].map(text),
        [
            "0 seconds",
            "1 second",
            "59 seconds",
            "1 minute",
            "2 hours",
            "1 day"
        ]
    );
}

#[test]
fn lists_of_any_length_read_naturally() {
    let text = |length| list::and(["a", "b", "c"].into_iter().take(length)).to_string();
    assert_eq!([0, 1, 2, 3].map(text), ["", "a", "a and b", "a, b and c"]);
}

#[test]
fn arguments_are_inserted_as_they_are() {
    let text = message!("list-or", rest = "<@1>", last = "{ $rest }").to_string();
    assert_eq!(text, "<@1> or { $rest }");
}

#[test]
fn an_unknown_language_falls_back_to_english() {
    assert_eq!(message!("duration-days", count = 3).text("tlh"), "3 days");
}

#[test]
fn a_formatting_error_is_never_shown() {
    assert_eq!(message!("list-and", rest = "a").to_string(), "…");
    assert_eq!(Message::new("no-such-message").to_string(), "…");
    assert!(!Message::new("no-such-message").exists());
}

#[test]
fn a_message_is_found_with_any_or_given_arguments() {
    let text = "Start on the left side (a1 to a7).";
    assert!(message!("home-blueberry").occurs_in(text));
    assert!(message!("home-blueberry", last = "a7").occurs_in(text));
    assert!(!message!("home-blueberry", last = "a9").occurs_in(text));
    assert!(!message!("home-redington").occurs_in(text));
    assert!(!message!("home-blueberry").occurs_in("the left side (a1 to \na7)"));
}
