//! Seeded random games, compared step by step with the plain model.

use hexroutes_game::{Card, Cell, Direction, Phase, Position, Setup, Side, Size, Step, Victory};
use rand::prelude::*;

use crate::plain_model::{PlainGame, PlainStep};

fn status(position: &Position) -> String {
    let due = match position.phase() {
        Phase::Over(end) if end.victory == Victory::Route => {
            return format!("over {} route", end.winner);
        }
        Phase::Over(end) => return format!("over {} stranded", end.winner),
        _ => position.legal_steps()[0].to_string(),
    };
    format!("{} {}", position.mover(), due.split(' ').next().unwrap())
}

fn every_step() -> Vec<Step> {
    let on_cells = Size::Thirteen
        .cells()
        .into_iter()
        .flat_map(|cell: Cell| [Step::Fleet, Step::Blockade, Step::Sink].map(|step| step(cell)));
    on_cells
        .chain(Card::ALL.map(Step::Card))
        .chain(Direction::ALL.map(Step::Die))
        .collect()
}

/// Plays one game in both models. Players who `dawdle` avoid the far side, which leads to full
/// boards and empty supplies.
fn compare(setup: Setup, dawdle: bool, rng: &mut StdRng) -> Position {
    let mut position = Position::new(setup);
    let mut plain = PlainGame::new(
        setup.size.span().into(),
        &setup.starter.to_string(),
        setup.chance,
    );
    let all = every_step();
    loop {
        assert_eq!(
            (position.to_string(), status(&position)),
            (plain.position(), plain.status())
        );
        let choices = plain.legal_steps();
        let steps: Vec<Step> = choices
            .iter()
            .map(|step| step.to_string().parse().unwrap())
            .collect();
        assert_eq!(position.legal_steps(), steps);
        assert_eq!(position.play(Step::Void).is_ok(), plain.may_void());
        for step in all.sample(rng, 12) {
            assert_eq!(
                position.play(*step).is_ok(),
                steps.contains(step),
                "{step} in {position}"
            );
        }
        let goes_on =
            |&index: &usize| !dawdle || position.play(steps[index]).unwrap().outcome().is_none();
        let Some(index) = (0..steps.len())
            .filter(goes_on)
            .choose(rng)
            .or((0..steps.len()).next())
        else {
            return position;
        };
        let is_void = plain.may_void()
            && rng.random_bool(if dawdle && position.mover() == Side::Redington {
                0.9
            } else {
                0.03
            });
        let (step, plain_step) = if is_void {
            (Step::Void, PlainStep::Void)
        } else {
            (steps[index], choices[index])
        };
        position = position.play(step).unwrap();
        plain.play(plain_step);
    }
}

#[test]
fn both_models_agree_on_every_step() {
    let mut rng = StdRng::seed_from_u64(1500);
    let mut ends = Vec::new();
    for game in 0..240 {
        let setup = Setup {
            size: Size::ALL[game % 4],
            starter: Side::BOTH[game / 4 % 2],
            chance: game % 7 != 0,
        };
        ends.push(compare(setup, game % 3 == 0, &mut rng));
    }
    let reached = |wanted: &dyn Fn(&Position) -> bool| ends.iter().any(wanted);
    assert!(reached(
        &|end| end.outcome().unwrap().victory == Victory::Route
    ));
    assert!(reached(
        &|end| end.outcome().unwrap().victory == Victory::Stranded
    ));
    assert!(reached(&|end| end.empty().is_empty()), "a full board");
    assert!(
        reached(&|end| end.fleet(Side::Blueberry).len() == 70),
        "an empty supply"
    );
    assert!(
        reached(&|end| end.setup().chance && end.deck().cards().next().is_none()),
        "an empty deck"
    );
}
