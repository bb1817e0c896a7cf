//! A tournament's messages.

pub mod announcements;
pub mod answers;
pub mod chart;
pub mod creation;
pub mod standings;

use hexroutes_matches::tournament::Seed;
use hexroutes_words::tournament::{finish_line, format_name};
use hexroutes_words::{Message, Value, message};
use serenity::all::{ButtonStyle, CreateButton};

use super::{markup, players};
use crate::Tournament;
use crate::control::{Control, TournamentPress};
use crate::names::Names;

fn name(tournament: &Tournament) -> String {
    markup::name(&tournament.plan().name)
}

/// A link to the standings, or to their channel before they are up.
fn link(tournament: &Tournament) -> String {
    let channel = format!(
        "https://discord.com/channels/{}/{}",
        tournament.server, tournament.channel
    );
    match tournament.view().standings.posted {
        Some(posted) => format!("{channel}/{}", posted.message),
        None => channel,
    }
}

fn player(tournament: &Tournament, seed: Seed, names: &Names) -> Value {
    match tournament.entrant(seed).player {
        Some(player) => players::listed(player, names.get(Some(tournament.server), player)),
        None => message!("player-former").into(),
    }
}

fn button(
    tournament: &Tournament,
    press: TournamentPress,
    label: Message,
    style: ButtonStyle,
) -> CreateButton {
    Control::Tournament(tournament.id(), press).button(label, style)
}
