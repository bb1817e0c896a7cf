//! Naming the idea of a puzzle, from its likeliest solution.

use hexroutes_engine::{Network, Search, Solution, Theme, certain_winner};
use hexroutes_game::{Cell, Cells, Direction, Phase, Position, Side, Step};

use crate::solving::{DEFENCE, after};

/// A fleet that is cut off with no more cells than this is about to be stranded.
const SMALL_ROOM: usize = 8;

pub fn of(position: &Position, solutions: &[Solution]) -> Theme {
    let (side, first) = (position.mover(), &solutions[0]);
    let played = after(position, &first.turn);
    let mut cells = first.turn.iter().filter_map(|step| step.cell());
    if position.phase().is_card_choice() || played.phase() == Phase::Card {
        Theme::Card
    } else if is_won_by_stranding(position, first) {
        Theme::Stranding
    } else if cells.any(|cell| position.empty().contains(cell) && cuts_bridge(&played, side, cell))
    {
        Theme::CutBridge
    } else if certain_winner(&played).is_none() && ways_to_span(&after(&played, &[Step::Void])) >= 2
    {
        Theme::DoubleThreat
    } else if certain_winner(&after(position, &[Step::Void])) == Some(side.rival()) {
        Theme::Defence
    } else {
        Theme::Crossing
    }
}

fn pieces(position: &Position, side: Side) -> Cells {
    position.fleet(side) | position.blockades(side)
}

/// Whether the rival is shut in before the winner's pieces span the sea, when the line is played on.
fn is_won_by_stranding(position: &Position, first: &Solution) -> bool {
    let (side, mut now) = (position.mover(), *position);
    for solution in std::iter::successors(Some(first), |solution| solution.next.first()) {
        now = after(&after(&now, &solution.turn), &solution.reply);
    }
    let mut search = Search::new(Network::trained());
    while now.way_home(side).is_none() {
        let rival = side.rival();
        let room = now.fleet(rival).flood(now.empty() | now.blockades(rival)) - now.fleet(rival);
        let is_shut_in = now.cells_needed(rival).is_none() && room.len() <= SMALL_ROOM;
        if is_shut_in || position.cells_needed(side).is_none() {
            return true;
        }
        match search
            .best_step(&now, DEFENCE)
            .or(now.legal_steps().first().copied())
        {
            Some(step) => now.apply(step),
            None => break,
        }
    }
    false
}

/// Whether `cell` and an own neighbour lie between two rival pieces that touch both.
fn cuts_bridge(position: &Position, side: Side, cell: Cell) -> bool {
    let holds = |side, way: usize| {
        let neighbour = cell.neighbour(Direction::ALL[way % 6]);
        neighbour.is_some_and(|cell| pieces(position, side).contains(cell))
    };
    (0..6)
        .any(|way| holds(side.rival(), way) && holds(side, way + 1) && holds(side.rival(), way + 2))
}

/// How many turns with no cell in common would make the mover's pieces span the sea, up to two.
fn ways_to_span(position: &Position) -> usize {
    let needed = |turn: &[Step]| -> Cells {
        let cells: Cells = turn.iter().filter_map(|step| step.cell()).collect();
        cells & position.empty()
    };
    let spanning: Vec<Cells> = (hexroutes_engine::legal_turns(position).iter())
        .filter(|turn| after(position, turn).way_home(position.mover()).is_some())
        .map(|turn| needed(turn))
        .collect();
    let is_pair = spanning
        .iter()
        .any(|one| spanning.iter().any(|other| !one.intersects(*other)));
    usize::from(!spanning.is_empty()) + usize::from(is_pair)
}
