//! Answers to what people say in chat.

use hexroutes_matches::ids::PlayerId;
use hexroutes_words::message;
use serenity::all::ButtonStyle;

use super::{help, markup, naming, notices};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};

/// The answer to one word, if it asks for help or names a command.
pub fn answer_to(word: &str) -> Option<MessageContent> {
    let command = match word {
        "help" | "commands" | "rules" | "lesson" => return Some(help::help()),
        "undo" => "takeback",
        "challenge" | "move" | "premove" | "takeback" | "board" | "hint" | "games" | "resign"
        | "resume" | "record" | "history" | "replay" | "profile" | "leaderboard" | "settings"
        | "forgetme" | "seek" | "tournament" => word,
        _ => return None,
    };
    Some(MessageContent::new(message!("chat-use-command", command)))
}

/// Discord withholds the text of a message that mentions only the bot's role.
pub fn role_was_mentioned(bot: PlayerId) -> MessageContent {
    let mut help = help::help();
    let notice = message!("chat-role-mentioned", bot = markup::mention(bot));
    help.text = format!("{notice}\n\n{}", help.text);
    help
}

/// Its button names the match, so that a reply with a card's choice lands there too.
pub fn played_elsewhere(game: &MatchView, player: PlayerId) -> MessageContent {
    let text = naming::about(game, notices::played(game, player));
    let text_board = Control::of(game, Press::TextBoard);
    let button = text_board.button(message!("button-text-board"), ButtonStyle::Secondary);
    MessageContent::new(text).rows(control::rows([button]))
}
