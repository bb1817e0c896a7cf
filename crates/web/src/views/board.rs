//! A position with its marks, and the cells that may be picked in it.

use hexroutes_game::scene::Scene;
use hexroutes_game::turn_log::{Event, TurnLog};
use hexroutes_game::{Card, Cell, Phase, Position, Record, Side, Step};
use hexroutes_words::names;
use serde::Serialize;

/// Premoves can bring this many turns at once, and each card in them is to be seen.
const RECENT_TURNS: usize = 3;

#[derive(Clone, PartialEq, Serialize)]
pub struct Board {
    /// From the top: `.` is empty, `B` and `R` are fleets, and `b` and `r` blockades.
    rows: Vec<String>,
    spots: Vec<String>,
    placed: Vec<String>,
    emptied: Vec<String>,
    route: Vec<String>,
    deck: Vec<CardFace>,
    /// How many steps have been played.
    steps: usize,
    effects: Vec<Effect>,
}

#[derive(Clone, PartialEq, Serialize)]
struct CardFace {
    name: &'static str,
    title: String,
}

/// A card or a roll of a recent turn, which a page animates if it has not seen that step.
#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Effect {
    Card {
        step: usize,
        card: CardFace,
        text: String,
    },
    Die {
        step: usize,
        face: u8,
        from: Option<String>,
    },
}

/// What the mover may pick. A turn is one cell of `cells`, and then, unless that is in `alone`, any
/// other one of `blockades`.
#[derive(Clone, PartialEq, Serialize)]
pub struct Choice {
    side: &'static str,
    kind: &'static str,
    cells: Vec<String>,
    alone: Vec<String>,
    blockades: Vec<String>,
}

pub fn cell_names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

impl Board {
    /// `turns` are the record's own.
    pub fn of(record: &Record, turns: &[TurnLog]) -> Self {
        let position = record.position();
        let recent = &turns[turns.len().saturating_sub(RECENT_TURNS)..];
        let scene = (recent.iter().cloned()).fold(Scene::opening(record.setup()), Scene::after);
        let route = (position.outcome()).and_then(|outcome| position.winning_route(outcome.winner));
        Self {
            rows: rows(position),
            spots: cell_names(position.unused_spots()),
            placed: cell_names(scene.placed()),
            emptied: cell_names(scene.emptied()),
            route: cell_names(route.unwrap_or_default()),
            deck: position.deck().cards().map(CardFace::of).collect(),
            steps: record.steps().len(),
            effects: recent
                .iter()
                .flat_map(|turn| effects(record, turn))
                .collect(),
        }
    }
}

fn rows(position: &Position) -> Vec<String> {
    let span = position.size().span();
    let [blue, red] = Side::BOTH;
    let pieces = [
        ('B', position.fleet(blue)),
        ('b', position.blockades(blue)),
        ('R', position.fleet(red)),
        ('r', position.blockades(red)),
    ];
    let symbol = |cell| {
        let piece = pieces.iter().find(|(_, cells)| cells.contains(cell));
        piece.map_or('.', |&(symbol, _)| symbol)
    };
    let row = |row| (0..span).filter_map(move |column| Cell::new(column, row));
    (0..span)
        .map(|number| row(number).map(symbol).collect())
        .collect()
}

fn effects(record: &Record, turn: &TurnLog) -> Vec<Effect> {
    let drifted_from = turn.events.iter().find_map(|event| match event {
        Event::Drifted { from, .. } => Some(from),
        _ => None,
    });
    let effect = |step| match record.steps()[step] {
        Step::Card(card) => Some(Effect::Card {
            step,
            card: CardFace::of(card),
            text: names::card_effect(card).into(),
        }),
        Step::Die(roll) => Some(Effect::Die {
            step,
            face: roll.face(),
            from: drifted_from.map(Cell::to_string),
        }),
        _ => None,
    };
    turn.steps.clone().filter_map(effect).collect()
}

impl CardFace {
    fn of(card: Card) -> Self {
        Self {
            name: card.keyword(),
            title: names::card(card).into(),
        }
    }
}

impl Choice {
    /// `None` if a card or a roll is due, or the game is over.
    pub fn of(position: &Position) -> Option<Self> {
        let kind = match position.phase() {
            Phase::Fleet | Phase::ExtraFleet => "fleet",
            Phase::Blockade | Phase::ExtraBlockade => "blockade",
            Phase::Sink => "sink",
            Phase::Card | Phase::Die | Phase::Over(_) => return None,
        };
        let is_alone = |&cell: &Cell| {
            let after = position.play(Step::Fleet(cell));
            !after.is_ok_and(|after| after.phase() == Phase::Blockade)
        };
        Some(Self {
            side: position.mover().keyword(),
            kind,
            cells: cell_names(position.targets()),
            alone: cell_names(position.targets().into_iter().filter(is_alone)),
            blockades: cell_names(position.empty()),
        })
    }
}
