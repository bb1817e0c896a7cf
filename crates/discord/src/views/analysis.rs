//! Hints and reviews.

use hexroutes_engine::{Flaw, Mistake, Review};
use hexroutes_game::Step;
use hexroutes_game::scene::Scene;
use hexroutes_matches::Seat;
use hexroutes_matches::ids::PlayerId;
use hexroutes_words::{Message, message, names};
use serenity::all::{ButtonStyle, CreateButton};

use super::replay::Source;
use super::{markup, players, verdict};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use crate::study::Retry;

pub fn hint(game: &MatchView, steps: &[Step]) -> MessageContent {
    let play = Control::of(game, Press::Confirm(markup::typed(steps)))
        .button(message!("button-play-hint"), ButtonStyle::Primary);
    MessageContent::new(message!("hint-move", command = markup::move_command(steps)))
        .board(Scene::of(game.record()).suggesting(steps))
        .rows(control::rows([play]))
}

pub fn hint_to_swap(game: &MatchView) -> MessageContent {
    let swap = Control::of(game, Press::Swap).button(message!("button-swap"), ButtonStyle::Primary);
    MessageContent::new(message!("hint-swap")).rows(control::rows([swap]))
}

fn retry_button(source: &Source, turn: usize, better: &[Step]) -> CreateButton {
    Control::Retry(source.id, turn, markup::typed(better))
        .button(message!("button-retry", turn), ButtonStyle::Primary)
}

/// Both turns on one board: the played one as the last placed, and the better one as a suggestion.
pub fn better_move(source: &Source, turn: usize, mistake: &Retry) -> MessageContent {
    let (played, better) = (
        markup::spelled(&mistake.played),
        markup::spelled(&mistake.better),
    );
    let after = source
        .record
        .truncated(mistake.start + mistake.played.len());
    let scene = Scene::of(&after).replayed(turn);
    MessageContent::new(message!("review-better-move", turn, played, better))
        .board(scene.with_alternative(mistake.side, &mistake.better))
        .rows(control::rows([retry_button(source, turn, &mistake.better)]))
}

pub fn review(
    source: &Source,
    reader: PlayerId,
    review: &Review,
    withholds_turns: bool,
    chart: Option<Vec<u8>>,
) -> MessageContent {
    let mut mistakes: Vec<&Mistake> = review.mistakes.iter().collect();
    let is_readers = |mistake: &&&Mistake| {
        (source.game.as_ref())
            .is_some_and(|game| game.player(seat_of(game, mistake)) == Some(reader))
    };
    let costliest = mistakes.iter().find(is_readers).or(mistakes.first());
    let retry = costliest.map(|mistake| retry_button(source, mistake.turn, &mistake.better));
    mistakes.sort_by_key(|mistake| mistake.turn);
    let mut lines = match &source.game {
        Some(game) => verdict::lines(game, &review.blueberry_chances),
        None => vec![message!("review-title-record")],
    };
    if withholds_turns {
        lines.push(message!("review-turns-withheld"));
    }
    if !mistakes.is_empty() {
        lines.push(message!("review-mistakes"));
    } else if !withholds_turns {
        lines.push(message!("review-no-mistakes"));
    }
    let mut buttons = Vec::new();
    for mistake in mistakes {
        lines.push(mistake_line(source, mistake));
        let show = Control::Mistake(source.id, mistake.turn, markup::typed(&mistake.better));
        let label = message!("button-show-turn", turn = mistake.turn);
        buttons.push(show.button(label, ButtonStyle::Secondary));
    }
    MessageContent::new(markup::lines(lines))
        .illustrated("review.png", chart, message!("review-chart-alt"))
        .rows(control::rows(buttons.into_iter().chain(retry)))
}

pub fn percent(chance: f32) -> f32 {
    (chance * 100.0).round()
}

fn seat_of(game: &MatchView, mistake: &Mistake) -> Seat {
    let turns = game.record().turns();
    let step = turns
        .get(mistake.turn - 1)
        .map_or(0, |turn| turn.steps.start);
    game.seat_at_step(mistake.side, step)
}

fn mistake_line(source: &Source, mistake: &Mistake) -> Message {
    message!(
        "review-mistake",
        turn = mistake.turn,
        emblem = names::emblem(mistake.side),
        player = match &source.game {
            Some(game) => players::name(game, seat_of(game, mistake)),
            None => names::company(mistake.side).into(),
        },
        played = markup::spelled(&mistake.played),
        before = percent(mistake.chance_before),
        after = percent(mistake.chance_after),
        why = why(mistake),
        better = markup::spelled(&mistake.better),
    )
}

fn why(mistake: &Mistake) -> Message {
    let reply = markup::spelled(&mistake.reply);
    match mistake.flaw {
        Flaw::MissedWin => message!("flaw-missed-win"),
        Flaw::Gamble => message!("flaw-gamble"),
        Flaw::MissedCard => message!("flaw-missed-card"),
        _ if reply.is_empty() => message!("flaw-unclear"),
        Flaw::AllowedWin => message!("flaw-allowed-win", reply),
        Flaw::CutOff => message!("flaw-cut-off", reply),
        Flaw::KeyCell(cell) => message!("flaw-key-cell", cell, reply),
        Flaw::Detour(count) => message!("flaw-detour", count, reply),
        Flaw::LeftOpen(count) => message!("flaw-left-open", count, reply),
        Flaw::Position => message!("flaw-position", reply),
    }
}
