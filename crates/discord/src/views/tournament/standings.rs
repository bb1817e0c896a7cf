//! The sign-up message, which becomes the standings, and the same in private.

use hexroutes_matches::PauseCause;
use hexroutes_matches::ids::ChannelId;
use hexroutes_matches::tournament::{Format, Seed, Stage, Standing};
use hexroutes_words::tournament::{note, progress, terms, tie_breaks};
use hexroutes_words::{Message, message};
use serenity::all::ButtonStyle::{Primary, Secondary, Success};
use serenity::all::CreateButton;

use super::{button, name, player};
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, TournamentPress as Press};
use crate::names::Names;
use crate::views::markup;
use crate::{Tournament, permissions};

/// Few enough that a page of the longest names fits in a message.
const ROWS_A_PAGE: usize = 12;
pub const MAX_GAMES_SHOWN: usize = 8;

#[derive(Default)]
pub struct Page {
    number: usize,
    players: usize,
    pub rows: Vec<Standing>,
    /// The reader's row, if it is on another page.
    pub own: Option<Standing>,
    pub names: Names,
    /// Where the first of the games in play are.
    pub threads: Vec<ChannelId>,
    pub live_games: usize,
    /// The games are the reader's own.
    pub are_own_games: bool,
}

impl Page {
    pub fn of(tournament: &Tournament, number: usize, reader: Option<Seed>) -> Self {
        let mut all = tournament.standings();
        if !tournament.has_begun() {
            all.retain(|row| !tournament.entrant(row.seed).has_gone());
        }
        if tournament.plan().format == Format::Knockout {
            all.sort_by_cached_key(|row| tournament.is_knocked_out(row.seed));
        }
        let number = number.min(all.len().saturating_sub(1) / ROWS_A_PAGE);
        let rows = all.chunks(ROWS_A_PAGE).nth(number).unwrap_or_default();
        let own = all
            .iter()
            .find(|row| Some(row.seed) == reader && !rows.contains(row));
        Self {
            number,
            players: all.len(),
            rows: rows.to_vec(),
            own: own.copied(),
            ..Self::default()
        }
    }

    const fn rows_after(&self) -> usize {
        self.players.saturating_sub((self.number + 1) * ROWS_A_PAGE)
    }
}

pub fn public(tournament: &Tournament, page: &Page) -> MessageContent {
    let button = |press, label, style| button(tournament, press, label, style);
    let mut buttons: Vec<CreateButton> = Vec::new();
    if matches!(tournament.stage(), Stage::CheckIn { .. }) {
        buttons.push(button(Press::CheckIn, message!("button-check-in"), Success));
    }
    if tournament.can_be_joined() {
        buttons.push(button(Press::Join, message!("button-join"), Success));
    }
    if tournament.ended_at().is_none() {
        buttons.push(button(Press::Leave, message!("button-leave"), Secondary));
    }
    if matches!(
        tournament.stage(),
        Stage::SignUp
            | Stage::CheckIn {
                is_hurried: false,
                ..
            }
    ) {
        buttons.push(button(Press::Start, message!("button-start"), Primary));
    }
    if tournament.has_begun() || page.rows_after() > 0 {
        buttons.push(button(
            Press::Standings,
            message!("button-standings"),
            Secondary,
        ));
    }
    MessageContent::new(text(tournament, page)).rows(control::rows(buttons))
}

pub fn private(tournament: &Tournament, page: &Page) -> MessageContent {
    let turn_to = |number, label| button(tournament, Press::Page(number), label, Secondary);
    let mut buttons = Vec::new();
    if page.number > 0 {
        buttons.push(turn_to(page.number - 1, message!("button-page-back")));
    }
    if page.rows_after() > 0 {
        buttons.push(turn_to(page.number + 1, message!("button-page-next")));
    }
    MessageContent::new(text(tournament, page)).rows(control::rows(buttons))
}

/// The links to games give way if the names are long.
fn text(tournament: &Tournament, page: &Page) -> String {
    let with_games = |count| markup::lines(lines(tournament, page, count));
    let fits = |text: &String| text.chars().count() <= MAX_CONTENT_CHARS;
    (1..=page.threads.len())
        .rev()
        .map(with_games)
        .find(fits)
        .unwrap_or_else(|| with_games(0))
}

fn lines(tournament: &Tournament, page: &Page, games_shown: usize) -> Vec<String> {
    let plan = tournament.plan();
    let mut lines: Vec<String> = vec![
        message!("tournament-title", name = name(tournament)).into(),
        markup::labels(terms(plan)),
        status(tournament).into(),
    ];
    if let Some((cause, _)) = tournament.view().thread_retry.refusal
        && tournament.ended_at().is_none()
    {
        lines.push(match cause {
            PauseCause::CannotPost => {
                let permissions = permissions::names(permissions::TO_OPEN_A_THREAD);
                message!("tournament-lacks-threads", permissions).into()
            }
            _ => message!("tournament-threads-refused").into(),
        });
    }
    if !tournament.has_begun() && tournament.ended_at().is_none() {
        let (count, most) = (page.players, plan.format.max_players());
        lines.push(message!("tournament-players", count, most).into());
    }
    lines.extend(
        page.rows
            .iter()
            .map(|each| row(tournament, each, &page.names)),
    );
    if page.rows_after() > 0 {
        lines.push(message!("games-more", count = page.rows_after()).into());
    }
    if let Some(own) = &page.own {
        let row = row(tournament, own, &page.names);
        lines.push(message!("tournament-own-row", row).into());
    }
    if games_shown > 0 && tournament.is_running() {
        let threads = page.threads[..games_shown]
            .iter()
            .copied()
            .map(markup::channel);
        let (threads, own) = (markup::join(threads, " "), page.are_own_games);
        lines.push(message!("tournament-in-play", own, count = page.live_games, threads).into());
    }
    lines.extend(explanation(tournament).map(String::from));
    lines
}

pub(super) fn status(tournament: &Tournament) -> Message {
    let plan = tournament.plan();
    match (tournament.stage(), plan.starts_at) {
        (Stage::SignUp, Some(at)) => {
            let (date, countdown) = (markup::weekday_and_time(at), markup::countdown(at));
            message!("tournament-starts-at", date, countdown)
        }
        (Stage::CheckIn { closes_at, .. }, _) => {
            message!(
                "tournament-check-in",
                countdown = markup::countdown(closes_at)
            )
        }
        _ => progress(tournament),
    }
}

fn row(tournament: &Tournament, standing: &Standing, names: &Names) -> String {
    let (seed, format) = (standing.seed, tournament.plan().format);
    let (place, player) = (standing.place, player(tournament, seed, names));
    let ([first, second], points) = (standing.tie_breaks, standing.points);
    let row = match format {
        _ if tournament.rounds().is_empty() => format!("- {player}"),
        Format::Knockout if tournament.is_decided() => format!("`{place:>2}` {player}"),
        Format::Knockout => format!("- {player}"),
        Format::Swiss | Format::League => {
            format!("`{place:>2}` {player} **{points}** ({first}, {second})")
        }
    };
    markup::labels(
        [row]
            .into_iter()
            .chain(note(tournament, standing).map(String::from)),
    )
}

/// Before the start, how it is played. After it, what the numbers mean.
fn explanation(tournament: &Tournament) -> Option<Message> {
    let plan = tournament.plan();
    if tournament.rounds().is_empty() {
        let how = match plan.format {
            Format::Swiss => message!("explain-swiss"),
            Format::League => message!("explain-league", side_by_side = plan.is_side_by_side()),
            Format::Knockout => message!("explain-knockout"),
        };
        let explained = message!("explain-sign-up", how, fast = plan.is_fast());
        return tournament.ended_at().is_none().then_some(explained);
    }
    tie_breaks(plan.format)
}
