//! What someone reads in private after acting on a tournament.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::tournament::{Format, Refusal, Stage};
use hexroutes_words::{Message, list, message};
use serenity::all::ButtonStyle::{Danger, Secondary};

use super::{button, format_name, link, name, standings};
use crate::Tournament;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, TournamentPress};
use crate::views::{lists, markup, naming};

/// Leaves room in a suggestion's 100 UTF-16 units for a date.
const LABEL_NAME_CHARS: usize = 40;

pub fn joined(tournament: &Tournament, has_blocked_an_entrant: bool) -> Message {
    let (name, plan) = (name(tournament), tournament.plan());
    let answer = match tournament.stage() {
        Stage::SignUp => message!("joined-sign-up", name, fast = plan.is_fast()),
        Stage::CheckIn { .. } | Stage::Starting => message!("joined-checked-in", name),
        _ if plan.is_side_by_side() => message!("joined-back", name),
        _ => message!("joined-late", name),
    };
    if has_blocked_an_entrant {
        return answer.followed_by(message!(
            "joined-with-blocked",
            swiss = plan.format == Format::Swiss
        ));
    }
    answer
}

pub fn left(tournament: &Tournament) -> Message {
    message!("tournament-left", name = name(tournament))
}

pub fn started(tournament: &Tournament) -> Message {
    match tournament.stage() {
        Stage::CheckIn { closes_at, .. } if tournament.awaits_check_ins() => {
            message!("started-check-in", countdown = markup::countdown(closes_at))
        }
        _ => message!("tournament-starting"),
    }
}

/// The organiser's act is announced in public, so this only says where.
pub fn announced(tournament: &Tournament) -> Message {
    message!(
        "tournament-announced",
        channel = markup::channel(tournament.channel)
    )
}

/// `Cancel` would be ambiguous here, so the way out has another name.
fn ask(
    tournament: &Tournament,
    question: Message,
    yes: TournamentPress,
    label: Message,
) -> MessageContent {
    MessageContent::new(question).rows(control::rows([
        button(
            tournament,
            TournamentPress::GoBack,
            message!("button-go-back"),
            Secondary,
        ),
        button(tournament, yes, label, Danger),
    ]))
}

pub fn confirm_start(tournament: &Tournament) -> MessageContent {
    let date = tournament
        .plan()
        .starts_at
        .map(markup::weekday_and_time)
        .unwrap_or_default();
    let question = message!("confirm-early-start", name = name(tournament), date);
    ask(
        tournament,
        question,
        TournamentPress::ConfirmStart,
        message!("button-start-now"),
    )
}

pub fn confirm_leave(tournament: &Tournament) -> MessageContent {
    let knockout = tournament.plan().format == Format::Knockout;
    let question = message!("confirm-leave", name = name(tournament), knockout);
    ask(
        tournament,
        question,
        TournamentPress::ConfirmLeave,
        message!("button-leave"),
    )
}

pub fn confirm_cancel(tournament: &Tournament) -> MessageContent {
    let (name, repeats) = (name(tournament), tournament.will_repeat());
    if tournament.ended_at().is_some() {
        return MessageContent::new(message!("tournament-over", name));
    }
    let question = message!(
        "confirm-cancel-tournament",
        name,
        repeats,
        link = link(tournament)
    );
    ask(
        tournament,
        question,
        TournamentPress::ConfirmCancel,
        message!("button-call-off"),
    )
}

pub fn refusal(refusal: Refusal, tournament: &Tournament, reader: PlayerId) -> Message {
    let (name, format) = (name(tournament), tournament.plan().format);
    match refusal {
        Refusal::Over | Refusal::Stale => message!("tournament-over", name),
        Refusal::Full => message!("tournament-full", name, most = format.max_players()),
        Refusal::AlreadyIn if matches!(tournament.stage(), Stage::CheckIn { .. }) => {
            message!("joined-checked-in", name)
        }
        Refusal::AlreadyIn => message!("tournament-already-in", name),
        Refusal::NotIn(player) if player == reader => message!("tournament-not-in", name),
        Refusal::NotIn(player) => message!(
            "tournament-other-not-in",
            name,
            player = markup::mention(player)
        ),
        Refusal::EntryClosed => message!(
            "tournament-entry-closed",
            name,
            swiss = format == Format::Swiss
        ),
        Refusal::KnockedOut => message!("tournament-knocked-out", name),
        Refusal::WasRemoved => message!("tournament-was-removed", name),
        Refusal::AlreadyStarted => message!("tournament-already-started", name),
        Refusal::TooFewPlayers => message!("tournament-needs-players", name),
        Refusal::NoSuchGame => message!("tournament-no-such-game", name),
        Refusal::OwnRatedGame => message!("tournament-own-game"),
        Refusal::SameResult => message!("tournament-same-result"),
        Refusal::ResultIsBuiltOn => message!("tournament-result-built-on"),
    }
}

/// Plain text, for a suggestion. The date tells the editions of a series apart.
pub fn label(tournament: &Tournament) -> String {
    let plan = tournament.plan();
    let date = tournament
        .ended_at()
        .or(plan.starts_at)
        .and_then(naming::date);
    let name = format!("{:.LABEL_NAME_CHARS$}", plan.name);
    markup::labels([name].into_iter().chain(date.map(String::from)))
}

pub fn which(candidates: &[Tournament]) -> Message {
    message!(
        "tournament-which",
        names = list::or(candidates.iter().map(name))
    )
}

pub fn list(tournaments: &[Tournament]) -> String {
    let line = |tournament: &Tournament| {
        message!(
            "tournaments-line",
            name = name(tournament),
            format = format_name(tournament.plan().format),
            count = tournament.players().count(),
            status = standings::status(tournament),
            link = link(tournament),
        )
    };
    let lines: Vec<Message> = tournaments.iter().map(line).collect();
    if lines.is_empty() {
        return message!("tournaments-none").into();
    }
    lists::section(&message!("tournaments-title"), &lines, MAX_CONTENT_CHARS)
        .trim_end()
        .to_owned()
}
