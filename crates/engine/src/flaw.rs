//! What was wrong with a turn, in terms that can be seen on the board.

use hexroutes_game::{Cell, Phase, Position, Step};

use super::finish::{certain_winner, due_steps, winning_step};
use super::search::{Budget, Search};

/// The first of these that tells a played turn from a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The better turn decides the game.
    MissedWin,
    /// It drew a card, which the better turn does not.
    Gamble,
    /// The rival's reply decides the game.
    AllowedWin,
    /// The reply leaves no way across.
    CutOff,
    MissedCard,
    /// The reply takes this cell, which the better turn does.
    KeyCell(Cell),
    /// The player's way across ends up longer by this many cells.
    Detour(usize),
    /// The rival's ends up shorter by this many.
    LeftOpen(usize),
    /// Nothing so simple.
    Position,
}

/// A turn, and the reply that the search expects.
struct Line {
    after_turn: Position,
    reply: Vec<Step>,
    after_reply: Position,
}

impl Line {
    fn of(search: &mut Search, before: &Position, turn: &[Step]) -> Self {
        let mut after_turn = *before;
        turn.iter().for_each(|&step| after_turn.apply(step));
        let reply = match after_turn.mover() == before.mover() {
            true => Vec::new(),
            false => due_steps(&after_turn, |now| {
                now.targets().first()?;
                winning_step(now).or_else(|| search.best_step(now, Budget::NONE))
            }),
        };
        let mut after_reply = after_turn;
        reply.iter().for_each(|&step| after_reply.apply(step));
        Self {
            after_turn,
            reply,
            after_reply,
        }
    }

    fn draws_card(&self) -> bool {
        self.after_turn.phase() == Phase::Card
    }
}

/// The flaw, and the reply that shows it. `search` has studied both turns already.
pub(super) fn find(
    search: &mut Search,
    before: &Position,
    played: &[Step],
    better: &[Step],
) -> (Flaw, Vec<Step>) {
    let side = before.mover();
    let [bad, good] = [played, better].map(|turn| Line::of(search, before, turn));
    let needs = |line: &Line, side| line.after_reply.cells_needed(side);
    let more = |one: Option<usize>, other: Option<usize>| {
        one?.checked_sub(other?).filter(|&cells| cells > 0)
    };
    let is_lost = |line: &Line| certain_winner(&line.after_reply) == Some(side.rival());
    let mut reply_cells = bad.reply.iter().filter_map(|step| step.cell());
    let flaw = if certain_winner(&good.after_turn) == Some(side) {
        Flaw::MissedWin
    } else if bad.draws_card() {
        if good.draws_card() {
            Flaw::Position
        } else {
            Flaw::Gamble
        }
    } else if is_lost(&bad) && !is_lost(&good) {
        Flaw::AllowedWin
    } else if needs(&bad, side).is_none() && needs(&good, side).is_some() {
        Flaw::CutOff
    } else if good.draws_card() {
        Flaw::MissedCard
    } else if let Some(cell) =
        reply_cells.find(|&cell| better.iter().any(|step| step.cell() == Some(cell)))
    {
        Flaw::KeyCell(cell)
    } else if let Some(cells) = more(needs(&bad, side), needs(&good, side)) {
        Flaw::Detour(cells)
    } else if let Some(cells) = more(needs(&good, side.rival()), needs(&bad, side.rival())) {
        Flaw::LeftOpen(cells)
    } else {
        Flaw::Position
    };
    (flaw, bad.reply)
}

#[cfg(test)]
mod tests {
    use hexroutes_game::Record;

    use super::*;
    use crate::Network;

    fn flaw(record: &str, played: &str, better: &str) -> Flaw {
        let steps = |turn: &str| {
            turn.split(',')
                .map(|step| step.parse().unwrap())
                .collect::<Vec<Step>>()
        };
        let (record, search) = (
            record.parse::<Record>().unwrap(),
            &mut Search::new(Network::trained()),
        );
        find(search, record.position(), &steps(played), &steps(better)).0
    }

    #[test]
    fn a_gap_in_a_way_across_is_a_win_to_take_or_to_stop() {
        let gap_at_e4 = "7 blueberry plain,fleet a4,fleet a1,fleet b4,blockade g4,fleet b1,blockade a7,\
            fleet c4,blockade f4,fleet c1,blockade b7,fleet d4,blockade g7";
        let (idle, stop) = ("fleet d1,blockade c7", "fleet d1,blockade e4");
        assert_eq!(
            flaw(gap_at_e4, idle, stop),
            Flaw::KeyCell("e4".parse().unwrap())
        );
        let ignored = format!("{gap_at_e4},{idle}");
        let (stray, span) = ("fleet a5,blockade a6", "fleet e4,blockade a6");
        assert_eq!(flaw(&ignored, stray, span), Flaw::MissedWin);
    }
}
