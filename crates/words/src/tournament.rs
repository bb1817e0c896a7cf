//! What chat and the web board both say of a tournament.

use hexroutes_matches::tournament::{
    Finish, Format, Pairing, Plan, Presence, Repeat, Stage, Standing, Tournament,
};

use crate::{Message, message, names};

pub fn terms(plan: &Plan) -> Vec<Message> {
    let mut labels = vec![
        format_name(plan.format),
        message!("terms-size", size = plan.span),
        names::pace(plan.pace),
    ];
    if let Some(count) = plan.rounds {
        labels.push(message!("terms-rounds", count));
    }
    if plan.rated {
        labels.push(message!("terms-rated"));
    }
    labels.extend(plan.series.as_ref().map(|series| match series.repeat {
        Repeat::Weekly => message!("terms-weekly"),
        Repeat::Monthly => message!("terms-monthly"),
    }));
    labels
}

/// Where it stands, with no date in it.
pub fn progress(tournament: &Tournament) -> Message {
    let (plan, round) = (tournament.plan(), tournament.rounds().len());
    let rounds = tournament.planned_rounds();
    match tournament.stage() {
        Stage::SignUp if plan.starts_at.is_none() => message!("tournament-starts-on-press"),
        Stage::SignUp | Stage::CheckIn { .. } => message!("tournament-not-begun"),
        Stage::Starting | Stage::Break(_) if round == 0 => message!("tournament-starting"),
        Stage::Starting | Stage::Break(_) => {
            message!("tournament-break", round = round + 1, rounds)
        }
        Stage::Playing if plan.is_side_by_side() => {
            let played = tournament.games().filter(|(_, game)| game.result.is_some());
            let (played, games) = (played.count(), tournament.games().count());
            message!("tournament-side-by-side", played, games)
        }
        Stage::Playing => message!("tournament-round", round, rounds),
        Stage::Ended(_, finish) => finish_line(finish),
    }
}

/// What a row of the standings adds to its numbers.
pub fn note(tournament: &Tournament, standing: &Standing) -> Option<Message> {
    let seed = standing.seed;
    let has_bye = tournament.stage() == Stage::Playing
        && !tournament.plan().is_side_by_side()
        && tournament.rounds().last()?.contains(&Pairing::Bye(seed));
    match tournament.entrant(seed).presence {
        Presence::Removed => Some(message!("entrant-removed")),
        _ if tournament.is_knocked_out(seed) => {
            Some(message!("entrant-out", round = standing.points + 1))
        }
        Presence::Absent | Presence::Left => Some(message!("entrant-withdrawn")),
        Presence::NotCheckedIn => Some(message!("entrant-not-checked-in")),
        Presence::Present => has_bye.then_some(message!("entrant-bye")),
    }
}

/// What the numbers in the standings mean.
pub const fn tie_breaks(format: Format) -> Option<Message> {
    match format {
        Format::Swiss => Some(message!("explain-swiss-standings")),
        Format::League => Some(message!("explain-league-standings")),
        Format::Knockout => None,
    }
}

pub const fn format_name(format: Format) -> Message {
    match format {
        Format::Swiss => message!("format-swiss"),
        Format::League => message!("format-league"),
        Format::Knockout => message!("format-knockout"),
    }
}

pub const fn finish_line(finish: Finish) -> Message {
    match finish {
        Finish::Completed => message!("tournament-completed"),
        Finish::NoPairingLeft => message!("tournament-no-pairing-left"),
        Finish::TooFewPlayers => message!("tournament-too-few"),
        Finish::Cancelled => message!("tournament-cancelled"),
        Finish::ChannelUnavailable => message!("tournament-channel-unavailable"),
    }
}
