//! The answers that the analysis board gets.

use hexroutes_engine::Analysis;
use hexroutes_game::scene::Scene;
use hexroutes_game::turn_log::TurnLog;
use hexroutes_game::{Phase, Record, Step};
use hexroutes_words::board::{short_name, status};
use hexroutes_words::{message, names, turn};
use serde::Serialize;

use super::board::{Board, Choice};
use super::plain;

/// A record, cut into turns.
#[derive(Serialize)]
pub struct Line {
    setup: String,
    turns: Vec<LineTurn>,
    /// The steps of a last turn that is not finished.
    unfinished: Vec<String>,
}

#[derive(Serialize)]
struct LineTurn {
    side: &'static str,
    steps: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StudyPosition {
    board: Board,
    prompt: String,
    news: String,
    choice: Option<Choice>,
    /// The cards or the rolls that may come, if one is due.
    outcomes: Vec<Outcome>,
    /// The company whose turn the record's last step has finished.
    finishes_turn_of: Option<&'static str>,
}

#[derive(Serialize)]
struct Outcome {
    step: String,
    label: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    blueberry_chance: f32,
    summary: String,
    candidates: Vec<Candidate>,
}

#[derive(Serialize)]
struct Candidate {
    steps: Vec<String>,
    chance: f32,
}

fn written(steps: &[Step]) -> Vec<String> {
    steps.iter().map(Step::to_string).collect()
}

fn is_finished(turn: &TurnLog) -> bool {
    matches!(turn.after.phase(), Phase::Fleet | Phase::Over(_))
}

pub fn line(record: &Record) -> Line {
    let mut turns = record.turns();
    let steps = |turn: &TurnLog| written(&record.steps()[turn.steps.clone()]);
    let unfinished = turns.pop_if(|last| !is_finished(last));
    let line_turn = |turn: &TurnLog| LineTurn {
        side: turn.side.keyword(),
        steps: steps(turn),
    };
    Line {
        setup: record.setup().to_string(),
        turns: turns.iter().map(line_turn).collect(),
        unfinished: unfinished.as_ref().map(steps).unwrap_or_default(),
    }
}

pub fn position(record: &Record) -> StudyPosition {
    let turns = record.turns();
    let outcome = |step: Step| {
        let label = match step {
            Step::Card(card) => names::card(card),
            Step::Die(roll) => message!(
                "web-die-face",
                face = roll.face(),
                direction = names::direction(roll)
            ),
            _ => return None,
        };
        Some(Outcome {
            step: step.to_string(),
            label: label.into(),
        })
    };
    let describe = |turn: &TurnLog| plain(&turn::describe(short_name(turn.side), turn));
    StudyPosition {
        board: Board::of(record, &turns),
        prompt: status(&Scene::of(record)).into(),
        news: turns.last().map(describe).unwrap_or_default(),
        choice: Choice::of(record.position()),
        outcomes: (record
            .position()
            .legal_steps()
            .into_iter()
            .filter_map(outcome))
        .collect(),
        finishes_turn_of: (turns.last().filter(|turn| is_finished(turn)))
            .map(|turn| turn.side.keyword()),
    }
}

pub fn advice(analysis: &Analysis) -> Advice {
    let candidates = analysis.candidates.iter().map(|candidate| Candidate {
        steps: written(&candidate.steps),
        chance: candidate.chance,
    });
    let blueberry = (analysis.blueberry_chance * 100.0).round();
    Advice {
        blueberry_chance: analysis.blueberry_chance,
        summary: message!("web-chances", blueberry, redington = 100.0 - blueberry).into(),
        candidates: candidates.collect(),
    }
}
