//! The words that are drawn on the picture of a board.

use hexroutes_game::scene::{Caption, Scene, Status};
use hexroutes_game::{Card, Phase, Victory};

use super::short_name;
use crate::{Message, message, names};

pub fn caption(scene: &Scene) -> Caption {
    let position = scene.position();
    let (headline, subhead) = match scene.status() {
        Status::Playing => (short_name(position.mover()), due(position.phase())),
        Status::Won(outcome) => (short_name(outcome.winner), won(outcome.victory)),
        Status::Unconfirmed(side) => (short_name(side), message!("picture-unconfirmed")),
        Status::Ended(Some(winner)) => (short_name(winner), message!("picture-match-won")),
        Status::Ended(None) => (
            message!("picture-match-over"),
            message!("picture-no-result"),
        ),
        Status::Replaying(number) => (message!("picture-replay"), message!("picture-turn", number)),
    };
    Caption {
        headline: headline.into(),
        subhead: subhead.into(),
        card: scene.cards().last().map(|card| card_title(card).into()),
    }
}

fn due(phase: Phase) -> Message {
    match phase {
        Phase::Fleet | Phase::Over(_) => message!("picture-fleet-due"),
        Phase::Blockade | Phase::ExtraBlockade => message!("picture-blockade-due"),
        Phase::ExtraFleet => message!("picture-extra-fleet-due"),
        Phase::Sink => message!("picture-sink-due"),
        Phase::Card => message!("picture-card-due"),
        Phase::Die => message!("picture-die-due"),
    }
}

fn won(victory: Victory) -> Message {
    match victory {
        Victory::Route => message!("picture-won-by-route"),
        Victory::Stranded => message!("picture-won-by-stranding"),
    }
}

fn card_title(card: Card) -> Message {
    match card {
        Card::Treasure => message!("picture-treasure"),
        _ => names::card(card),
    }
}
