//! The two corners that the rhombus leaves free: the state of play, and the cards.

use std::sync::LazyLock;

use super::artwork::{Drawing, drawing};
use super::canvas::{Canvas, Point, at};
use super::lettering::{Face, Lettering};
use super::palette::Ink;
use super::scene::{Scene, Status};
use super::sprite::Sprite;
use hexroutes_game::{BySide, Card, Direction, Phase, Side, Victory};

const PLAQUE: Point = at(937, 74);
const COURSES: Point = at(862, 154);
const LATEST: Point = at(886, 206);
const CARD: Point = at(108, 459);
const DIE: Point = at(215, 521);
const DECK: Point = at(56, 581);
const DECK_STEP: i32 = 49;

static HEADLINE: Lettering = Lettering::new(Face::Ornate, 48.0, Ink::Cream);
static SUBHEAD: Lettering = Lettering::new(Face::Plain, 27.0, Ink::Cream);
static CELL_NAME: Lettering = Lettering::new(Face::Plain, 30.0, Ink::Black);
static CARD_TITLE: Lettering = Lettering::new(Face::Ornate, 29.0, Ink::Black);

static ART: LazyLock<Art> = LazyLock::new(Art::paint);

struct Art {
    plaques: BySide<Sprite>,
    neutral_plaque: Sprite,
    fleets: BySide<Sprite>,
    blockades: BySide<Sprite>,
    placed: Sprite,
    sunk: Sprite,
    galleon: Sprite,
    serpent: Sprite,
    card_frame: Sprite,
    illustrations: [Sprite; 5],
    miniatures: [Sprite; 5],
    drawn: Sprite,
    die: Sprite,
    pip: Sprite,
}

impl Art {
    fn paint() -> Self {
        const MINIATURE: f32 = 0.37;
        let plaque = |ink| drawing!("chart/plaque").inked(ink).paint(1.0);
        Self {
            plaques: BySide::from_fn(|side| plaque(Ink::of(side))),
            neutral_plaque: plaque(Ink::Deep),
            fleets: BySide::from_fn(|side| Drawing::fleet(side).paint(0.32)),
            blockades: BySide::from_fn(|side| Drawing::blockade(side).paint(0.34)),
            placed: drawing!("marks/placed").paint(0.35),
            sunk: drawing!("marks/sunk").paint(0.38),
            galleon: drawing!("chart/galleon").paint(0.95),
            serpent: drawing!("chart/serpent").paint(0.85),
            card_frame: drawing!("cards/frame").paint(1.0),
            illustrations: Card::ALL.map(|card| Drawing::card(card).paint(1.06)),
            miniatures: Card::ALL.map(|card| Drawing::card(card).paint(MINIATURE)),
            drawn: drawing!("cards/drawn").paint(MINIATURE),
            die: drawing!("cards/die").paint(1.0),
            pip: drawing!("cards/pip").paint(1.0),
        }
    }
}

/// Each company's ship with the way it sails. This never changes, so it is part of the chart.
pub fn draw_courses(canvas: &mut Canvas) {
    for (side, place) in Side::BOTH.into_iter().zip([COURSES, COURSES + at(124, 0)]) {
        Drawing::fleet(side).paint(0.44).stamp(canvas, place);
        let arrow = drawing!("chart/arrow").inked(Ink::of(side)).on_course(side);
        arrow.paint(1.0).stamp(canvas, place + at(47, 0));
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    draw_status(canvas, scene);
    // In a replay the names would only flicker.
    if !matches!(scene.status, Status::Replaying(_)) {
        draw_latest(canvas, scene);
    }
    match scene.cards().last() {
        Some(card) => draw_card(canvas, card),
        None => ART.galleon.stamp(canvas, CARD + at(14, -2)),
    }
    if let Some((_, roll)) = scene.storm() {
        draw_die(canvas, roll);
    }
    draw_deck(canvas, scene);
}

fn draw_status(canvas: &mut Canvas, scene: &Scene) {
    let (side, subhead) = match scene.status {
        Status::Playing => (Some(scene.position.mover()), duty(scene.position.phase())),
        Status::Won(outcome) => match outcome.victory {
            Victory::Route => (Some(outcome.winner), "wins by route"),
            Victory::Stranded => (Some(outcome.winner), "wins by stranding"),
        },
        Status::Unconfirmed(side) => (Some(side), "to confirm"),
        Status::Ended(Some(winner)) => (Some(winner), "wins the match"),
        Status::Ended(None) => return draw_plaque(canvas, None, "Match over", "no result"),
        Status::Replaying(turn) => {
            return draw_plaque(canvas, None, "Replay", &format!("turn {turn}"));
        }
    };
    let headline = match side {
        Some(Side::Blueberry) => "Blueberry",
        _ => "Redington",
    };
    draw_plaque(canvas, side, headline, subhead);
}

const fn duty(phase: Phase) -> &'static str {
    match phase {
        Phase::Fleet | Phase::Over(_) => "to move",
        Phase::Blockade | Phase::ExtraBlockade => "to blockade",
        Phase::ExtraFleet => "to sail again",
        Phase::Sink => "to sink one",
        Phase::Card => "draws a card",
        Phase::Die => "rolls the die",
    }
}

fn draw_plaque(canvas: &mut Canvas, side: Option<Side>, headline: &str, subhead: &str) {
    let plaque = side.map_or(&ART.neutral_plaque, |side| &ART.plaques[side]);
    plaque.stamp(canvas, PLAQUE);
    HEADLINE.write_centred(canvas, headline, PLAQUE - at(0, 16));
    SUBHEAD.write_centred(canvas, subhead, PLAQUE + at(0, 26));
}

/// Names the latest placements, whose pieces hide the names in their cells.
fn draw_latest(canvas: &mut Canvas, scene: &Scene) {
    let Some(side) = scene.latest.as_ref().map(|turn| turn.side) else {
        return;
    };
    let cells = scene.placed().chain(scene.emptied());
    for (cell, place) in cells.zip([LATEST, LATEST + at(100, 0)]) {
        if scene.position.empty().contains(cell) {
            ART.sunk.stamp(canvas, place);
        } else {
            let sailed = scene.position.fleet(side).contains(cell);
            let pieces = if sailed { &ART.fleets } else { &ART.blockades };
            pieces[side].stamp(canvas, place);
            ART.placed.stamp(canvas, place);
        }
        CELL_NAME.write(canvas, &cell.to_string(), place + at(24, 0));
    }
}

fn draw_card(canvas: &mut Canvas, card: Card) {
    ART.card_frame.stamp(canvas, CARD);
    ART.illustrations[card as usize].stamp(canvas, CARD - at(0, 15));
    // The one title that is too long for the card loses its first word.
    let title = card.title().trim_start_matches("Sunken ");
    CARD_TITLE.write_centred(canvas, title, CARD + at(0, 68));
}

fn draw_die(canvas: &mut Canvas, roll: Direction) {
    const PIP_STEP: i32 = 13;
    ART.die.stamp(canvas, DIE);
    let face = usize::from(roll.face());
    let opposite_pairs = [at(1, -1), at(1, 1), at(1, 0)];
    for pair in &opposite_pairs[..face / 2] {
        let offset = at(pair.x * PIP_STEP, pair.y * PIP_STEP);
        ART.pip.stamp(canvas, DIE + offset);
        ART.pip.stamp(canvas, DIE - offset);
    }
    if face % 2 == 1 {
        ART.pip.stamp(canvas, DIE);
    }
}

fn draw_deck(canvas: &mut Canvas, scene: &Scene) {
    if !scene.position.setup().chance {
        return ART.serpent.stamp(canvas, DECK + at(3 * DECK_STEP, -8));
    }
    for (slot, card) in (0..).zip(Card::ALL) {
        let left = scene.position.deck().contains(card);
        let sprite = if left {
            &ART.miniatures[card as usize]
        } else {
            &ART.drawn
        };
        sprite.stamp(canvas, DECK + at(slot * DECK_STEP, 0));
    }
}
