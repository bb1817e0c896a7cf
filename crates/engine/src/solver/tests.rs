//! Checks on boards that no game reaches, which test what a proof claims at its very limits.

use std::collections::HashMap;
use std::time::Duration;

use hexroutes_game::{BySide, Card, Cell, Cells, Direction, Phase, Position, Setup, Side, Size};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::Solver;
use super::goal::{Goal, Luck};
use super::meter::Meter;
use super::race::{Races, is_confined};
use super::zone::Zone;
use crate::board::{Board, card_bit};
use crate::hashing::FastHash;
use crate::search::Budget;

/// A board in the middle of a turn, with the spot landed on and the blockade placed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    board: Board,
    spot: Option<Cell>,
    fresh: Option<Cell>,
}

impl State {
    fn turn(board: Board, mover: Side) -> Self {
        let mut board = board.with_due(mover, Phase::Fleet);
        board.landed_on_spot = false;
        let (spot, fresh) = (None, None);
        Self { board, spot, fresh }
    }

    fn then(mut self, board: Board, phase: Phase) -> Self {
        self.board = board.with_due(board.mover, phase);
        if phase.is_card_choice() && self.board.targets().is_empty() {
            return Self::turn(board, board.mover.rival());
        }
        self
    }

    fn then_card(self, board: Board) -> Self {
        match self.spot {
            Some(_) => self.then(board, Phase::Card),
            None => Self::turn(board, board.mover.rival()),
        }
    }

    /// The rules, except that arriving does not end the game.
    fn successors(self) -> Vec<Self> {
        let (board, side) = (self.board, self.board.mover);
        let end = |board| Self::turn(board, side.rival());
        let fresh = Cells::from_iter(self.fresh) & board.blockades[side];
        let draw = |card| {
            let board = board.without_card(card);
            match card {
                Card::Winds => self.then(board, Phase::ExtraFleet),
                Card::Treasure => self.then(board, Phase::ExtraBlockade),
                Card::Privateers => self.then(board, Phase::Sink),
                Card::Storm => self.then(board, Phase::Die),
                Card::Kraken => {
                    let around = Cells::from_iter(self.spot).neighbours_in(board.size.cells());
                    end(board.without_blockades(side, around))
                }
            }
        };
        let roll = |direction| {
            let sunk = board.without_blockades(side, fresh);
            match (fresh.shifted(direction) & board.empty).first() {
                Some(cell) => end(sunk.with_blockade(side, cell)),
                None => end(sunk),
            }
        };
        let pick = |cell| match board.phase {
            Phase::Fleet | Phase::ExtraFleet => {
                let next = board.with_fleet(side, cell);
                let spot = next.landed_on_spot.then_some(cell);
                if board.phase == Phase::Fleet && !next.empty.is_empty() {
                    Self { spot, ..self }.then(next, Phase::Blockade)
                } else {
                    Self { spot, ..self }.then_card(next)
                }
            }
            Phase::Blockade => {
                let fresh = Some(cell);
                Self { fresh, ..self }.then_card(board.with_blockade(side, cell))
            }
            Phase::ExtraBlockade => end(board.with_blockade(side, cell)),
            _ => end(board.without_blockades(side.rival(), cell.into())),
        };
        match board.phase {
            Phase::Card => (Card::ALL.into_iter().filter(|&card| board.has_card(card)))
                .map(draw)
                .collect(),
            Phase::Die => Direction::ALL.map(roll).to_vec(),
            _ => board.targets().into_iter().map(pick).collect(),
        }
    }
}

/// Searches every line until `judge` gives a result or a company is stranded.
struct Exhaustive<Judge> {
    goal: Goal,
    judge: Judge,
    results: HashMap<State, bool, FastHash>,
}

fn exhaust(goal: Goal, board: Board, judge: impl Fn(&Board) -> Option<bool>) -> Option<bool> {
    let results = HashMap::default();
    let mut search = Exhaustive {
        goal,
        judge,
        results,
    };
    search.wins(State::turn(board, board.mover))
}

impl<Judge: Fn(&Board) -> Option<bool>> Exhaustive<Judge> {
    fn wins(&mut self, state: State) -> Option<bool> {
        let known = (self.judge)(&state.board).or_else(|| self.results.get(&state).copied());
        if known.is_some() || self.results.len() > 7_000 {
            return known;
        }
        let has_choice = match state.board.phase {
            Phase::Card | Phase::Die => self.goal.luck == Luck::Best,
            _ => state.board.mover == self.goal.side,
        };
        let mut result = !has_choice;
        for next in state.successors() {
            if self.wins(next)? == has_choice {
                result = has_choice;
                break;
            }
        }
        self.results.insert(state, result);
        Some(result)
    }
}

/// Whether `side` has arrived or spans the sea safely, or else is cut off for good.
fn crosses(board: &Board, side: Side) -> Option<bool> {
    let far = board.size.far(side);
    let is_its_turn = board.mover == side;
    let mut sailed = board.fleets[side];
    if !is_its_turn {
        for _ in 0..board.supply[side] {
            sailed |= sailed.neighbours_in(board.blockades[side] - board.hazards());
        }
    }
    if sailed.intersects(far) {
        Some(true)
    } else if !is_its_turn && !board.reach(side).intersects(far) {
        Some(false)
    } else {
        None
    }
}

fn empty_board(setup: Setup) -> Board {
    Board::from(&Position::new(setup))
}

/// A board that meets the zone's conditions and gives the defender nearly everything else.
fn worst_board(zone: &Zone, setup: Setup, attacker: Side, rng: &mut SmallRng) -> Option<Board> {
    let (mut board, defender) = (empty_board(setup), attacker.rival());
    let mut cards = Card::ALL.map(card_bit).to_vec();
    cards.retain(|&card| card & zone.drawn == 0);
    cards.shuffle(rng);
    cards.sort_by_key(|&card| card & zone.undrawn == 0);
    for cell in setup.size.cells() {
        let is_guarded = (zone.own | zone.open | zone.keep_out).contains(cell);
        let is_gift = is_guarded && !zone.unsailed.contains(cell) && rng.random_bool(0.01);
        let is_used = zone.used_spots.contains(cell);
        if zone.fleet.contains(cell) || is_gift || is_guarded && is_used {
            board = board.with_fleet(attacker, cell);
        } else if zone.own.contains(cell) {
            board = board.with_blockade(attacker, cell);
        } else if !is_guarded && (is_used || !setup.spots().contains(cell)) {
            board = board.with_fleet(defender, cell);
        } else if !zone.open.contains(cell) {
            board = board.with_blockade(defender, cell);
        }
    }
    board.deck = cards.get(..board.unused_spots.len())?.iter().sum();
    board.supply[attacker] = zone.pieces;
    board.supply[defender] = u8::MAX;
    (zone.undrawn & !board.deck == 0).then_some(board.with_due(defender, Phase::Fleet))
}

#[test]
fn a_zone_is_enough_to_win_on() {
    let setup = "7 blueberry chance".parse().unwrap();
    let budget = Budget {
        playouts: 30,
        time: Duration::MAX,
    };
    let mut checked = 0;
    for seed in 0..40 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (mut now, mut solver) = (Position::new(setup), Solver::new());
        let luck = [Luck::Worst, Luck::Best][seed as usize % 2];
        let goals = Side::BOTH.map(|side| Goal { side, luck });
        while now.outcome().is_none() {
            solver.prove_any(&now, &goals, budget);
            let steps = solver.adviser.steps(&now);
            now.apply(*steps[..steps.len().min(5)].choose(&mut rng).unwrap());
        }
        for goal in goals {
            let lemmas = solver.memories.entry(goal).or_default().lemmas.iter();
            for zone in lemmas.filter(|zone| zone.open.len() <= 6) {
                let Some(board) = worst_board(zone, setup, goal.side, &mut rng) else {
                    continue;
                };
                let result = exhaust(goal, board, |board| crosses(board, goal.side));
                assert_ne!(result, Some(false), "{goal:?} {zone:?} {board:?}");
                checked += usize::from(result.is_some());
            }
        }
    }
    assert!(checked >= 500, "{checked}");
}

/// Two fleets and a few cells between them, away from both far sides.
fn small_sea(rng: &mut SmallRng) -> Board {
    let mut board = empty_board("7 blueberry plain".parse().unwrap());
    board.empty = Cells::EMPTY;
    let mut cells: Vec<Cell> = Size::Seven.cells().into_iter().collect();
    cells.retain(|cell| cell.column() < 6 && cell.row() < 4);
    cells.shuffle(rng);
    for (index, cell) in cells.into_iter().take(17).enumerate() {
        let side = Side::BOTH[index % 2];
        match index {
            0..4 => board.fleets[side].insert(cell),
            4..7 => board.blockades[side].insert(cell),
            _ => board.empty.insert(cell),
        }
    }
    board.supply = BySide::from_fn(|_| 70);
    board
}

#[test]
fn counting_cells_agrees_with_playing_them_out() {
    let (mut rng, mut races) = (SmallRng::seed_from_u64(1), Races::default());
    let mut meter = Meter::new(Budget::of_time(Duration::MAX));
    meter.start_slice(u64::MAX);
    let mut outcomes = [0; 2];
    for _ in 0..300 {
        let (board, side) = (small_sea(&mut rng), Side::BOTH[rng.random_range(0..2)]);
        assert!(is_confined(&board, side.rival()));
        if let Some(wins) = exhaust(Goal::forced(side), board, |_| None) {
            let outlasts = races.outlasts(&board, side, &mut meter).unwrap();
            assert_eq!(outlasts, wins, "{side} {board:?}");
            outcomes[usize::from(wins)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count >= 50), "{outcomes:?}");
}
