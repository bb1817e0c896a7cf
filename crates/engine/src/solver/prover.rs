//! The search for a proof that one company, the attacker, can span the sea. This file has the
//! attacker's turn, in which one good step is enough, so only the likeliest are tried.

use std::collections::HashMap;
use std::hash::BuildHasher;

use hexroutes_game::{Card, Cell, Cells, Phase, Position, Side};

use super::advice::{Advice, Adviser};
use super::goal::{Goal, Luck};
use super::lemmas::{Lemmas, span};
use super::meter::{Interrupted, Meter, PLAYOUT};
use super::zone::Zone;
use crate::board::{ALL_CARDS, Board, card_bit};
use crate::hashing::FastHash;

/// How far a search may go, in turns of the attacker's. An unlikely step counts as more.
pub(super) type Depth = f32;

/// Each empty cell on the shortest way, after the third, tends to add this much to the depth of a proof.
const DEPTH_PER_CELL: Depth = 0.7;
/// About a megabyte.
const MOST_NOTES: usize = 14_000;

pub(super) enum Failure {
    /// No proof was found at this depth, which does not show that there is none.
    Unproven,
    Interrupted,
}

impl From<Interrupted> for Failure {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

pub(super) type Attempt = Result<Zone, Failure>;

/// What the searches for one goal have learnt, on one kind of board.
pub(super) struct Memory {
    pub lemmas: Lemmas,
    /// By the position's hash. A collision can hide a proof, but not make a false one.
    notes: HashMap<u64, Note, FastHash>,
    pub refutations: u64,
    /// For each cell, the count of refutations when a step there was last one.
    pub refuted_at: [u64; 256],
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            lemmas: Lemmas::default(),
            notes: HashMap::default(),
            refutations: 0,
            refuted_at: [0; _],
        }
    }
}

/// The advice for a position, and the greatest depth at which it has been searched in vain.
#[derive(Clone, Copy)]
struct Note {
    advice: Advice,
    failed_at: Depth,
}

/// The attacker's pieces of this turn that a card may act on.
#[derive(Clone, Copy, Default)]
struct Exposure {
    spot: Cells,
    blockade: Cells,
}

pub(super) struct Prover<'a> {
    pub goal: Goal,
    /// All the chance spots, used or not.
    pub spots: Cells,
    pub memory: &'a mut Memory,
    pub adviser: &'a mut Adviser,
    pub meter: &'a mut Meter,
}

impl Prover<'_> {
    /// Proves a position in which both fleets have started, and a turn, a blockade or a sinking
    /// is due.
    pub fn prove(&mut self, position: &Position, depth: Depth) -> Attempt {
        let (mut board, attacker) = (Board::from(position), self.goal.side);
        // From here on, the flag means that a card is still to be drawn.
        board.landed_on_spot &= board.phase == Phase::Blockade;
        if board.mover == attacker {
            // A position does not tell which spot was landed on, so the worst is assumed.
            let exposure = Exposure {
                spot: self.spots & board.fleets[attacker],
                blockade: Cells::EMPTY,
            };
            self.choose(&board, exposure, depth)
        } else if board.phase == Phase::Fleet {
            self.end_turn(&board, depth)
        } else {
            self.defend(&board, depth)
        }
    }

    /// Proves a position in which the attacker starts a turn.
    pub(super) fn attack(&mut self, board: &Board, depth: Depth) -> Attempt {
        self.choose(board, Exposure::default(), depth)
    }

    /// Tries the likeliest cells for the attacker's step that is due.
    fn choose(&mut self, board: &Board, exposure: Exposure, depth: Depth) -> Attempt {
        if !board.landed_on_spot
            && let Some(zone) = self.known_win(board)?
        {
            return Ok(zone);
        }
        let mut least = least_depth(board, self.goal.side);
        if depth < least {
            return Err(Failure::Unproven);
        }
        let key = FastHash::default().hash_one(board);
        let Note { advice, failed_at } = match self.memory.notes.get(&key) {
            Some(&note) => note,
            None => {
                self.meter.spend(PLAYOUT)?;
                let (advice, failed_at) = (self.adviser.advise(board), 0.0);
                self.note(key, Note { advice, failed_at })
            }
        };
        if depth <= failed_at {
            return Err(Failure::Unproven);
        }
        least += match self.goal.luck {
            Luck::Worst => advice.doubt,
            // The network expects average luck.
            Luck::Best => advice.doubt / 3.0,
        };
        for (cell, cost) in advice.steps() {
            if depth - cost >= least && board.targets().contains(cell) {
                match self.place(board, cell, exposure, depth - cost) {
                    Err(Failure::Unproven) => {}
                    result => return result,
                }
            }
        }
        let failed_at = depth;
        self.note(key, Note { advice, failed_at });
        Err(Failure::Unproven)
    }

    fn note(&mut self, key: u64, note: Note) -> Note {
        if self.memory.notes.len() >= MOST_NOTES {
            self.memory.notes.clear();
        }
        self.memory.notes.insert(key, note);
        note
    }

    fn known_win(&mut self, board: &Board) -> Result<Option<Zone>, Interrupted> {
        self.meter.spend(2)?;
        if let Some(zone) = span(board, self.goal.side) {
            return Ok(Some(zone));
        }
        self.meter
            .spend(self.memory.lemmas.iter().len() as u64 / 64)?;
        Ok(self.memory.lemmas.find(board, self.goal.side))
    }

    fn place(&mut self, board: &Board, cell: Cell, exposure: Exposure, depth: Depth) -> Attempt {
        let attacker = self.goal.side;
        let zone = match board.phase {
            Phase::Fleet | Phase::ExtraFleet => {
                let next = board.with_fleet(attacker, cell);
                let spot = cell.into();
                let exposure = Exposure { spot, ..exposure };
                let zone = if board.phase == Phase::Fleet && !next.empty.is_empty() {
                    self.choose(&next.with_due(attacker, Phase::Blockade), exposure, depth)
                } else {
                    self.after_placements(&next, exposure, depth)
                };
                zone?.before_fleet(board, attacker, cell)
            }
            Phase::Sink => {
                let next = board.without_blockades(attacker.rival(), cell.into());
                self.end_turn(&next, depth - 1.0)?.before_sinking(cell)
            }
            _ => {
                let (next, blockade) = (board.with_blockade(attacker, cell), cell.into());
                let exposure = Exposure {
                    blockade,
                    ..exposure
                };
                let zone = self.after_placements(&next, exposure, depth)?;
                zone.before_blockade(cell)
            }
        };
        if zone.pieces > board.supply[attacker] {
            return Err(Failure::Unproven);
        }
        Ok(zone)
    }

    fn after_placements(&mut self, board: &Board, exposure: Exposure, depth: Depth) -> Attempt {
        if !board.landed_on_spot {
            return self.end_turn(board, depth - 1.0);
        }
        // The worst come first, and their proofs often serve for the rest.
        let cards = (Card::ALL.into_iter().rev()).filter(|&card| board.has_card(card));
        if self.goal.luck == Luck::Worst {
            let mut zone = Zone {
                drawn: ALL_CARDS & !board.deck,
                ..Zone::default()
            };
            for card in cards {
                zone.merge(&self.draw(board, card, exposure, depth)?);
            }
            return Ok(zone);
        }
        for card in cards.rev() {
            match self.draw(board, card, exposure, depth) {
                Ok(mut zone) => {
                    zone.undrawn |= card_bit(card);
                    return Ok(zone);
                }
                Err(Failure::Unproven) => {}
                interrupted => return interrupted,
            }
        }
        Err(Failure::Unproven)
    }

    fn draw(&mut self, board: &Board, card: Card, exposure: Exposure, depth: Depth) -> Attempt {
        let attacker = self.goal.side;
        let next = board.without_card(card);
        let phase = match card {
            Card::Winds => Phase::ExtraFleet,
            Card::Treasure => Phase::ExtraBlockade,
            Card::Privateers => Phase::Sink,
            // The blockade counts as lost, which is the worst that a roll can do.
            Card::Storm => {
                let next = next.without_blockades(attacker, exposure.blockade);
                return Ok(self.end_turn(&next, depth - 1.0)?.before_card(card));
            }
            Card::Kraken => {
                let around = exposure.spot.neighbours_in(board.size.cells());
                let next = next.without_blockades(attacker, around);
                let mut zone = self.end_turn(&next, depth - 1.0)?;
                zone.fleet |= zone.own & around;
                return Ok(zone.before_card(card));
            }
        };
        let zone = self.choose(&next.with_due(attacker, phase), exposure, depth)?;
        Ok(zone.before_card(card))
    }

    /// Proves a position in which the defender starts a turn.
    fn end_turn(&mut self, board: &Board, depth: Depth) -> Attempt {
        let board = board.with_due(self.goal.side.rival(), Phase::Fleet);
        if let Some(zone) = self.known_win(&board)? {
            return Ok(zone);
        }
        let zone = self.defend(&board, depth)?;
        self.memory.lemmas.add(zone);
        Ok(zone)
    }
}

/// The depth below which a search is not worth starting, judging by the empty cells that the
/// attacker must still fill.
fn least_depth(board: &Board, attacker: Side) -> Depth {
    let (own, far) = (board.blockades[attacker], board.size.far(attacker));
    let mut reached = board.fleets[attacker].flood(own);
    let mut needed = 0.0;
    while !reached.intersects(far) {
        let filled = reached.neighbours_in(board.empty - reached);
        if filled.is_empty() {
            return Depth::INFINITY;
        }
        reached |= filled.flood(own - reached);
        needed += 1.0;
    }
    Depth::max(1.0, 1.0 + DEPTH_PER_CELL * (needed - 3.0))
}
