//! A takeback request, and what it and a ready check say once they are settled.

use hexroutes_words::message;
use serenity::all::ButtonStyle::{Secondary, Success};

use super::players;
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use crate::messages::{Settlement, TakebackOutcome, TakebackRequest};

pub fn takeback(game: &MatchView, request: TakebackRequest) -> MessageContent {
    let asked_by = request.asked_by;
    if let Some(outcome) = request.outcome {
        return settled(game, Settlement::Takeback(asked_by, outcome));
    }
    let [player, rival] = [asked_by, asked_by.rival()].map(|seat| players::name(game, seat));
    let undoes_reply = game.takeback_undoes_reply(asked_by);
    let button =
        |allow, label, style| Control::of(game, Press::Takeback(allow)).button(label, style);
    let text = message!("takeback-request", player, rival, undoes_reply);
    MessageContent::new(text).rows(control::rows([
        button(true, message!("button-allow-takeback"), Success),
        button(false, message!("button-refuse-takeback"), Secondary),
    ]))
}

pub fn settled(game: &MatchView, settlement: Settlement) -> MessageContent {
    MessageContent::new(match settlement {
        Settlement::BothReady => message!("ready-done"),
        Settlement::ReadyCheckReplaced => message!("ready-replaced"),
        Settlement::Takeback(seat, outcome) => {
            let [player, rival] = [seat, seat.rival()].map(|seat| players::name(game, seat));
            match outcome {
                TakebackOutcome::Allowed { undid_reply } => {
                    message!("takeback-allowed", player, rival, undid_reply)
                }
                TakebackOutcome::Refused => message!("takeback-refused", player, rival),
                TakebackOutcome::Lapsed => message!("takeback-lapsed", player),
            }
        }
    })
}
