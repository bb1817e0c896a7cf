//! Hints and reviews.

use hexroutes_engine::{Mistake, Review};
use hexroutes_game::scene::Scene;
use hexroutes_game::{Record, Step};
use hexroutes_words::{Message, message, names};
use serenity::all::ButtonStyle;

use super::{markup, players, verdict};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};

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

pub fn better_move(turn: usize, before: &Record, steps: &[Step]) -> MessageContent {
    let better = markup::typed(steps);
    MessageContent::new(message!("review-better-move", turn, better))
        .board(Scene::of(before).suggesting(steps))
}

pub fn review(game: &MatchView, review: &Review, chart: Option<Vec<u8>>) -> MessageContent {
    let mut mistakes: Vec<&Mistake> = review.mistakes.iter().collect();
    mistakes.sort_by_key(|mistake| mistake.turn);
    let mut lines = verdict::lines(game, &review.blueberry_chances);
    lines.push(if mistakes.is_empty() {
        message!("review-no-mistakes")
    } else {
        message!("review-mistakes")
    });
    let mut buttons = Vec::new();
    for mistake in mistakes {
        lines.push(mistake_line(game, mistake));
        let show = Press::Better(mistake.turn, markup::typed(&mistake.better));
        let label = message!("button-show-turn", turn = mistake.turn);
        buttons.push(Control::of(game, show).button(label, ButtonStyle::Secondary));
    }
    MessageContent::new(markup::lines(lines))
        .illustrated("review.png", chart, message!("review-chart-alt"))
        .rows(control::rows(buttons))
}

fn mistake_line(game: &MatchView, mistake: &Mistake) -> Message {
    let turns = game.record().turns();
    let step = turns
        .get(mistake.turn - 1)
        .map_or(0, |turn| turn.steps.start);
    let percent = |chance: f32| (chance * 100.0).round();
    message!(
        "review-mistake",
        turn = mistake.turn,
        emblem = names::emblem(mistake.side),
        player = players::name(game, game.seat_at_step(mistake.side, step)),
        played = markup::typed(&mistake.played),
        before = percent(mistake.chance_before),
        after = percent(mistake.chance_after),
        better = markup::typed(&mistake.better),
    )
}
