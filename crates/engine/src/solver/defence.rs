//! The defender's turn in a proof: every step and card must be answered.
//!
//! Each choice is first skipped. Only the steps that break that proof's zone are searched, and
//! each answer's zone narrows down the steps that remain.

use hexroutes_game::{Card, Cell, Cells, Phase};

use super::goal::Luck;
use super::prover::{Attempt, Depth, Failure, Prover};
use crate::board::{Board, HARMFUL_CARDS, card_bit};

/// From the least useful to the company that draws it.
const CARDS_BY_WORTH: [Card; 5] = [
    Card::Kraken,
    Card::Storm,
    Card::Privateers,
    Card::Winds,
    Card::Treasure,
];

impl Prover<'_> {
    /// Proves a position in which the defender has a step to take.
    pub(super) fn defend(&mut self, board: &Board, depth: Depth) -> Attempt {
        match board.phase {
            Phase::Fleet | Phase::ExtraFleet => self.answer_fleets(board, depth),
            Phase::Sink => self.answer_sinkings(board, depth),
            _ => self.answer_blockades(board, depth),
        }
    }

    fn answer_fleets(&mut self, board: &Board, depth: Depth) -> Attempt {
        let (attacker, defender) = (self.goal.side, board.mover);
        // The defender's supply is ignored, since the zone does not record it.
        let moves = board.fleets[defender].neighbours_in(board.water(defender));
        if moves.intersects(board.size.far(defender)) {
            return Err(Failure::Unproven);
        }
        let mut zone = self.after_rival_fleet(board, depth)?;
        let mut threats = (zone.open | zone.keep_out) - board.unused_spots;
        while let Some(cell) = self.strongest(threats & moves) {
            let answer = self.after_rival_fleet(&board.with_fleet(defender, cell), depth);
            let answer = self.noting_refutation(cell, answer)?;
            threats &= answer.open | answer.keep_out;
            zone.merge(&answer);
        }
        // A card makes a move to a spot unlike any other, wherever the zone lies.
        for spot in moves & board.unused_spots {
            let mut answer = self.after_rival_fleet(&board.with_fleet(defender, spot), depth)?;
            answer.used_spots.remove(spot);
            zone.merge(&answer);
        }
        zone.used_spots |= self.spots - board.unused_spots;
        // The threats that were not answered must stay out of the fleet's reach.
        let unanswered = (threats | board.unused_spots) - moves;
        zone.own |= unanswered & board.pieces(attacker);
        zone.keep_out |= (unanswered - board.pieces(attacker)).neighbours_in(board.size.cells());
        zone.open -= zone.own;
        zone.keep_out -= zone.own;
        Ok(zone)
    }

    fn after_rival_fleet(&mut self, board: &Board, depth: Depth) -> Attempt {
        if board.phase == Phase::Fleet {
            self.answer_blockades(&board.with_due(board.mover, Phase::Blockade), depth)
        } else {
            self.after_rival_placements(board, depth)
        }
    }

    fn answer_blockades(&mut self, board: &Board, depth: Depth) -> Attempt {
        let mut zone = self.after_rival_placements(board, depth)?;
        let mut threats = zone.open;
        while let Some(cell) = self.strongest(threats & board.empty) {
            let answer =
                self.after_rival_placements(&board.with_blockade(board.mover, cell), depth);
            let answer = self.noting_refutation(cell, answer)?;
            threats &= answer.open;
            zone.merge(&answer);
        }
        // What remains was out of the question only because the attacker holds it.
        zone.own |= threats;
        Ok(zone)
    }

    fn answer_sinkings(&mut self, board: &Board, depth: Depth) -> Attempt {
        let attacker = self.goal.side;
        let mut zone = self.after_rival_placements(board, depth)?;
        let mut threats = zone.own;
        while let Some(cell) = self.strongest(threats & board.blockades[attacker]) {
            let holed = board.without_blockades(attacker, cell.into());
            let answer = self.after_rival_placements(&holed, depth);
            let answer = self.noting_refutation(cell, answer)?;
            threats &= answer.own;
            zone.merge(&answer);
        }
        zone.fleet |= threats;
        Ok(zone)
    }

    fn after_rival_placements(&mut self, board: &Board, depth: Depth) -> Attempt {
        if !board.landed_on_spot {
            return self.attack(&board.with_due(self.goal.side, Phase::Fleet), depth);
        }
        let mut cards = (CARDS_BY_WORTH.into_iter()).filter(|&card| board.has_card(card));
        if self.goal.luck == Luck::Best {
            let card = cards.next().ok_or(Failure::Unproven)?;
            let mut zone = self.answer_card(board, card, depth)?;
            zone.undrawn |= card_bit(card);
            return Ok(zone);
        }
        // The Kraken only helps the attacker, and a storm leaves the blockade where the defender
        // might have put it anyway. So both are answered as a card that does nothing.
        let unchanged = Board {
            landed_on_spot: false,
            ..*board
        };
        let mut zone = self.after_rival_placements(&unchanged, depth)?;
        for card in CARDS_BY_WORTH.into_iter().rev() {
            if card_bit(card) & HARMFUL_CARDS != 0 {
                continue;
            }
            if board.has_card(card) {
                zone.merge(&self.answer_card(board, card, depth)?);
            } else {
                zone.drawn |= card_bit(card);
            }
        }
        Ok(zone)
    }

    fn answer_card(&mut self, board: &Board, card: Card, depth: Depth) -> Attempt {
        let next = board.without_card(card);
        let due = |phase| next.with_due(board.mover, phase);
        let zone = match card {
            Card::Winds => self.defend(&due(Phase::ExtraFleet), depth),
            Card::Treasure => self.defend(&due(Phase::ExtraBlockade), depth),
            Card::Privateers => self.defend(&due(Phase::Sink), depth),
            Card::Storm | Card::Kraken => self.after_rival_placements(&next, depth),
        }?;
        Ok(zone.before_card(card))
    }

    /// The cell that has refuted an attack most recently, so that a bad attack fails soon.
    fn strongest(&self, cells: Cells) -> Option<Cell> {
        (cells.into_iter()).max_by_key(|cell| self.memory.refuted_at[cell.index()])
    }

    fn noting_refutation(&mut self, cell: Cell, answer: Attempt) -> Attempt {
        if let Err(Failure::Unproven) = answer {
            self.memory.refutations += 1;
            self.memory.refuted_at[cell.index()] = self.memory.refutations;
        }
        answer
    }
}
