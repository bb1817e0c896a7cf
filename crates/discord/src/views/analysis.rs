//! Hints and reviews.

use serenity::all::ButtonStyle;

use super::words::{self, who};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use hexroutes_engine::{Mistake, Review};
use hexroutes_game::{Record, Step};
use hexroutes_render::Scene;

pub const BUSY: &str = "I'm analysing a lot of games just now. Try again in a minute.";

pub fn hint(game: &MatchView, steps: &[Step]) -> MessageContent {
    let play = Control::of(game, Press::Confirm(words::typed(steps)))
        .button("Play it", ButtonStyle::Primary);
    MessageContent::new(format!("I would play {}", words::move_line(steps)))
        .board(Scene::of(game.record()).suggesting(steps))
        .rows(control::rows([play]))
}

pub fn hint_to_swap(game: &MatchView) -> MessageContent {
    let swap = Control::of(game, Press::Swap).button("Swap", ButtonStyle::Primary);
    MessageContent::new("I would swap: that first piece is well placed, so take it as yours.")
        .rows(control::rows([swap]))
}

pub fn better_move(turn: usize, before: &Record, steps: &[Step]) -> MessageContent {
    MessageContent::new(format!("Better on turn {turn}: `{}`", words::typed(steps)))
        .board(Scene::of(before).suggesting(steps))
}

pub fn review(game: &MatchView, review: &Review, chart: Option<Vec<u8>>) -> MessageContent {
    let turns = game.record().turns();
    let mut in_order: Vec<&Mistake> = review.mistakes.iter().collect();
    in_order.sort_by_key(|mistake| mistake.turn);
    let percent = |chance: f32| (chance * 100.0).round();
    let line = |mistake: &Mistake| {
        let step = turns
            .get(mistake.turn - 1)
            .map_or(0, |turn| turn.steps.start);
        format!(
            "- **Turn {}**, {} {}: `{}`, {}% → {}%. Better: `{}`",
            mistake.turn,
            words::emblem(mistake.side),
            who(game, game.seat_at_step(mistake.side, step)),
            words::typed(&mistake.played),
            percent(mistake.chance_before),
            percent(mistake.chance_after),
            words::typed(&mistake.better),
        )
    };
    let lines: Vec<String> = in_order.iter().copied().map(line).collect();
    let findings = if lines.is_empty() {
        "No single turn cost much.".to_owned()
    } else {
        format!(
            "The costliest turns, by my estimate of their player's chances:\n{}",
            lines.join("\n")
        )
    };
    let show = |mistake: &Mistake| {
        Control::of(
            game,
            Press::Better(mistake.turn, words::typed(&mistake.better)),
        )
        .button(
            format!("Show turn {}", mistake.turn),
            ButtonStyle::Secondary,
        )
    };
    MessageContent::new(format!("**Review.** {findings}"))
        .illustrated(
            "review.png",
            chart,
            "A chart of each company's winning chances by turn.",
        )
        .rows(control::rows(in_order.into_iter().map(show)))
}
