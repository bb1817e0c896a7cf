//! Asking before something that cannot be undone.

use hexroutes_game::Step;
use hexroutes_matches::Seat;
use hexroutes_matches::ids::PlayerId;
use hexroutes_words::{Message, message};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::naming::Label;
use super::{markup, players};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};

/// A message has five rows, and one is for `Cancel`.
const MAX_MATCH_BUTTONS: usize = 4;
const MAX_BUTTON_CHARS: usize = 80;

fn cancel(asked: PlayerId) -> CreateButton {
    Control::Cancel(asked).button(message!("button-cancel"), ButtonStyle::Secondary)
}

/// Every question has this form. `Cancel` comes first, where a second tap is likeliest to land.
fn ask(question: Message, asked: PlayerId, yes: CreateButton) -> MessageContent {
    MessageContent::new(question).rows(control::rows([cancel(asked), yes]))
}

pub fn resign(game: &MatchView, seat: Seat, player: PlayerId) -> MessageContent {
    let (rival, link) = (players::name(game, seat.rival()), markup::link(game));
    let question = message!("confirm-resign", rated = game.terms().rated, rival, link);
    let yes = Control::of(game, Press::ConfirmResign);
    ask(
        question,
        player,
        yes.button(message!("button-resign"), ButtonStyle::Danger),
    )
}

/// For a moderator who asked to end a match of their own.
pub fn resign_instead(game: &MatchView, seat: Seat, player: PlayerId) -> MessageContent {
    let mut question = resign(game, seat, player);
    question.text = format!("{}\n{}", message!("confirm-own-match"), question.text);
    question
}

pub fn play(game: &MatchView, player: PlayerId, steps: &[Step]) -> MessageContent {
    let question = message!("confirm-move", typed = markup::spelled(steps));
    let yes = Control::of(game, Press::ConfirmChat(markup::typed(steps)));
    ask(
        question,
        player,
        yes.button(message!("button-play-hint"), ButtonStyle::Primary),
    )
}

/// Offers a button for each match, which does there what was asked.
pub fn which_match(
    question: Message,
    player: PlayerId,
    choices: &[(Control, Label)],
) -> MessageContent {
    let buttons = choices
        .iter()
        .take(MAX_MATCH_BUTTONS)
        .map(|(control, label)| {
            let mut text = label.description.clone();
            while text.encode_utf16().count() > MAX_BUTTON_CHARS {
                text.pop();
            }
            control.button(text, ButtonStyle::Primary)
        });
    let rows = buttons
        .chain([cancel(player)])
        .map(|button| CreateActionRow::Buttons(vec![button]));
    MessageContent::new(question).rows(rows.collect())
}

pub fn forget(player: PlayerId) -> MessageContent {
    let yes = Control::Forget.button(message!("button-forget-me"), ButtonStyle::Danger);
    ask(message!("forget-confirm"), player, yes)
}
