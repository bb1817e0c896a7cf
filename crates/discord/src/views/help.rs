//! `/help` and `/rules`.

use hexroutes_words::message;
use serenity::all::ButtonStyle::{Primary, Secondary};
use serenity::all::CreateButton;

use crate::content::MessageContent;
use crate::control::{self, Control, LessonPress};

fn lesson_button() -> CreateButton {
    Control::Lesson(0, LessonPress::Start).button(message!("button-lesson"), Primary)
}

pub fn play_computer_button() -> CreateButton {
    Control::PlayComputer.button(message!("button-play-computer"), Secondary)
}

pub fn help() -> MessageContent {
    MessageContent::new(message!("help")).rows(control::rows([
        lesson_button(),
        Control::Rules.button(message!("button-rules"), Secondary),
        play_computer_button(),
    ]))
}

pub fn rules(cards_png: Option<Vec<u8>>) -> MessageContent {
    MessageContent::new(message!("rules"))
        .illustrated("cards.png", cards_png, message!("rules-cards-alt"))
        .rows(control::rows([lesson_button()]))
}
