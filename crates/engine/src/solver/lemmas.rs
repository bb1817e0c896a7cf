//! Wins that need no search: a way that can be completed at once, or an earlier proof that fits.

use std::collections::VecDeque;

use hexroutes_game::{Cells, Phase, Side};

use super::zone::Zone;
use crate::board::{Board, HARMFUL_CARDS};

/// Every look-up reads them all, so more would cost more time than they save.
const MOST_LEMMAS: usize = 4096;

/// The placements that the attacker has left in its turn.
#[derive(Clone, Copy)]
struct Placements {
    /// Where its fleet can go without drawing a card. `None` if no fleet piece is due.
    fleet: Option<Cells>,
    blockade: bool,
}

impl Placements {
    fn due(board: &Board, attacker: Side) -> Self {
        let is_due = |phases: &[Phase]| board.mover == attacker && phases.contains(&board.phase);
        Self {
            fleet: is_due(&[Phase::Fleet, Phase::ExtraFleet])
                .then(|| board.fleet_moves(attacker) - board.unused_spots),
            blockade: is_due(&[Phase::Fleet, Phase::Blockade, Phase::ExtraBlockade]),
        }
    }
}

/// The zones of proven positions in which the defender starts a turn.
#[derive(Default)]
pub(super) struct Lemmas(VecDeque<Zone>);

impl Lemmas {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Zone> {
        self.0.iter()
    }

    pub fn add(&mut self, zone: Zone) {
        self.0.truncate(MOST_LEMMAS - 1);
        self.0.push_front(zone);
    }

    /// The smallest proof that the attacker can reach with the placements that are due. No card
    /// may be due after them.
    pub fn find(&self, board: &Board, attacker: Side) -> Option<Zone> {
        let defender = attacker.rival();
        let (blocked, rival_fleet) = (board.pieces(defender), board.fleets[defender]);
        let due = Placements::due(board, attacker);
        self.iter()
            .filter(|lemma| {
                ((lemma.open | lemma.own) & blocked | lemma.keep_out & rival_fleet).is_empty()
            })
            .filter_map(|lemma| reach(lemma, board, attacker, due))
            .min_by_key(|zone| (zone.open & board.empty).len())
    }
}

/// The proof that the attacker spans the sea with the placements that are due, if it can.
///
/// Such a way is as good as sailed. Privateers end the defender's turn, so the gap that they leave
/// is filled at once.
pub(super) fn span(board: &Board, attacker: Side) -> Option<Zone> {
    let due = Placements::due(board, attacker);
    let (fleet, far) = (board.fleets[attacker], board.size.far(attacker));
    let paved = board.blockades[attacker] - board.hazards();
    let fillable = board.empty - board.hazards();
    let goal = far | (far & paved).flood(paved).neighbours_in(board.size.cells());
    // A way that leaves the fleet move spare depends on fewer cells.
    for moves in [Some(Cells::EMPTY), due.fleet].into_iter().flatten() {
        let ahead = (fleet | moves).flood(paved);
        let mut water = paved | moves;
        if !ahead.intersects(goal) {
            let gaps = ahead.neighbours_in(fillable & goal);
            let calm_gaps = gaps - board.fleet_moves(attacker.rival());
            match calm_gaps.first().or(gaps.first()) {
                Some(gap) if due.blockade => water.insert(gap),
                _ => continue,
            }
        }
        return reach(&way(board, attacker, water)?, board, attacker, due);
    }
    None
}

/// The zone of the shortest way over `water`, once the attacker holds all of it.
fn way(board: &Board, attacker: Side, water: Cells) -> Option<Zone> {
    let mut waves = vec![board.fleets[attacker]];
    let (mut wave, mut unseen) = (waves[0], water);
    while !wave.intersects(board.size.far(attacker)) {
        wave = wave.neighbours_in(unseen);
        wave.first()?;
        unseen -= wave;
        waves.push(wave);
    }
    // One piece to spare, for Trade Winds drawn on the way.
    let mut zone = Zone {
        pieces: waves.len() as u8,
        ..Zone::default()
    };
    let mut choices = board.size.far(attacker);
    for wave in waves.into_iter().rev() {
        let cells = wave & choices;
        zone.own |= zone.fleet;
        zone.fleet = (cells - board.empty).first().or(cells.first())?.into();
        choices = zone.fleet.neighbours_in(board.size.cells());
    }
    if zone.own.intersects(board.unused_spots) {
        zone.drawn = HARMFUL_CARDS;
    }
    Some(zone)
}

/// The zone of `lemma` before the placements that are due, if they can meet its conditions. The
/// caller has checked that the defender's pieces do.
fn reach(lemma: &Zone, board: &Board, attacker: Side, due: Placements) -> Option<Zone> {
    let missing = lemma.own - board.pieces(attacker);
    let missing_fleet = lemma.fleet - board.fleets[attacker];
    if (missing | missing_fleet).len() > 2
        || missing_fleet.len() > 1
        || lemma.drawn & board.deck != 0
        || lemma.undrawn & !board.deck != 0
        || lemma.used_spots.intersects(board.unused_spots)
        || lemma.unsailed.intersects(board.fleets[attacker])
    {
        return None;
    }
    let moves = due.fleet.unwrap_or_default() - lemma.unsailed;
    let sailed = if !missing_fleet.is_empty() {
        Some((moves & missing_fleet).first()?)
    } else if missing.len() > usize::from(due.blockade) {
        Some((moves & missing).first()?)
    } else if due.fleet.is_some() && lemma.is_strict() {
        Some(moves.first()?)
    } else {
        None
    };
    let unfilled = missing - sailed.into_iter().collect();
    if unfilled.len() > usize::from(due.blockade) {
        return None;
    }
    let mut zone = Zone {
        choice: None,
        ..*lemma
    };
    if let Some(cell) = unfilled.first() {
        zone = zone.before_blockade(cell);
    }
    if let Some(cell) = sailed {
        zone = zone.before_fleet(board, attacker, cell);
    } else if due.fleet.is_some() {
        zone = zone.before_spare_move();
    }
    (zone.pieces <= board.supply[attacker]).then_some(zone)
}
