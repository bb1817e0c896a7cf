//! The part of a review that says what decided the game.

use hexroutes_game::Side;
use hexroutes_words::{Message, message, turn};

use super::{ending, players};
use crate::MatchView;

/// A winning chance that counts as a clear lead. Merely starting can be worth over 70%.
const CLEAR_LEAD: f32 = 0.85;
/// The least gain in winning chance for which one turn is said to have decided a game.
const DECISIVE_GAIN: f32 = 0.1;

/// How the winner came by a clear lead that lasted.
#[derive(Debug, PartialEq, Eq)]
enum Decided {
    Never,
    AtStart,
    BySwap,
    OnTurn(usize),
    GraduallyBy(usize),
}

impl Decided {
    /// `chances` are those of the company that won, before the first turn and after each.
    fn of(chances: &[f32], was_swapped: bool) -> Self {
        let last_unclear = chances.iter().rposition(|&chance| chance < CLEAR_LEAD);
        match last_unclear.map_or(0, |turn| turn + 1) {
            turn if turn == chances.len() => Self::Never,
            // Until the swap, the winner's company was their rival's.
            0 | 1 if was_swapped => Self::BySwap,
            0 => Self::AtStart,
            turn if chances[turn] - chances[turn - 1] < DECISIVE_GAIN => Self::GraduallyBy(turn),
            turn => Self::OnTurn(turn),
        }
    }
}

/// `blueberry_chances` has an entry before the first turn and one after each.
pub fn lines(game: &MatchView, blueberry_chances: &[f32]) -> Vec<Message> {
    let Some(end) = game.ending() else {
        return Vec::new();
    };
    let mut lines = vec![message!("review-title", result = ending::result(game, end))];
    let Some(seat) = end.winner else {
        return lines;
    };
    let chances: Vec<f32> = match game.side_of(seat) {
        Side::Blueberry => blueberry_chances.to_vec(),
        Side::Redington => blueberry_chances.iter().map(|c| 1.0 - c).collect(),
    };
    let percent = |turn: usize| chances.get(turn).map_or(0.0, |c| (c * 100.0).round());
    let (winner, turns) = (players::name(game, seat), game.record().turns());
    let decided = Decided::of(&chances, game.swapped_at_step().is_some());
    lines.push(match decided {
        Decided::Never => message!("review-undecided", winner, chance = percent(turns.len())),
        Decided::AtStart => message!("review-decided-at-start", winner, chance = percent(0)),
        Decided::BySwap => message!("review-decided-by-swap", winner, chance = percent(1)),
        Decided::GraduallyBy(turn) => {
            let chance = percent(turn);
            message!("review-decided-gradually", turn, winner, chance)
        }
        Decided::OnTurn(turn) => {
            let (before, after) = (percent(turn - 1), percent(turn));
            message!("review-decided-on-turn", turn, winner, before, after)
        }
    });
    if let Decided::OnTurn(turn) = decided
        && let Some(log) = turns.get(turn - 1)
    {
        let mover = players::name(game, game.seat_at_step(log.side, log.steps.start));
        let summary = turn::describe(mover, log);
        lines.push(message!("review-deciding-turn", summary));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lead_that_lasts_decides_a_game() {
        let decided = |chances| Decided::of(chances, false);
        assert_eq!(decided(&[0.9, 0.95, 1.0]), Decided::AtStart);
        assert_eq!(decided(&[0.9, 0.4, 0.6, 0.9, 1.0]), Decided::OnTurn(3));
        assert_eq!(decided(&[0.72, 0.8, 0.87, 1.0]), Decided::GraduallyBy(2));
        assert_eq!(decided(&[0.5, 0.9, 0.6]), Decided::Never);
    }

    #[test]
    fn a_lead_that_the_first_piece_gave_is_put_down_to_the_swap() {
        assert_eq!(Decided::of(&[0.6, 0.9, 1.0], true), Decided::BySwap);
        assert_eq!(Decided::of(&[0.6, 0.5, 1.0], true), Decided::OnTurn(2));
    }
}
