//! The two corners that the rhombus leaves free: the state of play, and the cards.

use hexroutes_game::scene::{Caption, Scene, Status};
use hexroutes_game::{BySide, Card, Direction, Side};

use super::art::{Art, Typeface};
use super::canvas::{Canvas, Point, at};
use super::palette::Colour;
use super::sprite::Sprite;
use super::text::TextStyle;

const PLAQUE: Point = at(937, 74);
const COURSES: Point = at(862, 154);
const LATEST: Point = at(886, 206);
const CARD: Point = at(108, 459);
const DIE: Point = at(215, 521);
const DECK: Point = at(56, 581);
const DECK_STEP: i32 = 49;

pub struct Corners {
    headline: TextStyle,
    subhead: TextStyle,
    cell_name: TextStyle,
    card_title: TextStyle,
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

impl Corners {
    pub fn paint(art: &Art) -> Self {
        const MINIATURE: f32 = 0.37;
        let plaque = |colour| art.drawing("chart/plaque").coloured(colour).paint(1.0);
        Self {
            headline: art.text_style(Typeface::Ornate, 48.0, Colour::Cream),
            subhead: art.text_style(Typeface::Plain, 27.0, Colour::Cream),
            cell_name: art.text_style(Typeface::Plain, 30.0, Colour::Black),
            card_title: art.text_style(Typeface::Ornate, 29.0, Colour::Black),
            plaques: BySide::from_fn(|side| plaque(Colour::of(side))),
            neutral_plaque: plaque(Colour::Deep),
            fleets: BySide::from_fn(|side| art.fleet(side).paint(0.32)),
            blockades: BySide::from_fn(|side| art.blockade(side).paint(0.34)),
            placed: art.drawing("marks/placed").paint(0.35),
            sunk: art.drawing("marks/sunk").paint(0.38),
            galleon: art.drawing("chart/galleon").paint(0.95),
            serpent: art.drawing("chart/serpent").paint(0.85),
            card_frame: art.drawing("cards/frame").paint(1.0),
            illustrations: Card::ALL.map(|card| art.card(card).paint(1.06)),
            miniatures: Card::ALL.map(|card| art.card(card).paint(MINIATURE)),
            drawn: art.drawing("cards/drawn").paint(MINIATURE),
            die: art.drawing("cards/die").paint(1.0),
            pip: art.drawing("cards/pip").paint(1.0),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, caption: &Caption) {
        self.draw_plaque(canvas, scene, caption);
        // In a replay the names would only flicker.
        if !matches!(scene.status(), Status::Replaying(_)) {
            self.draw_latest(canvas, scene);
        }
        match scene.cards().last() {
            Some(card) => self.draw_card(canvas, card, caption.card.as_deref().unwrap_or_default()),
            None => self.galleon.draw(canvas, CARD + at(14, -2)),
        }
        if let Some((_, roll)) = scene.storm()
            && scene.cards().last() == Some(Card::Storm)
        {
            self.draw_die(canvas, roll);
        }
        self.draw_deck(canvas, scene);
    }

    fn draw_plaque(&self, canvas: &mut Canvas, scene: &Scene, caption: &Caption) {
        let plaque = match scene.status() {
            Status::Playing => &self.plaques[scene.position().mover()],
            Status::Won(outcome) => &self.plaques[outcome.winner],
            Status::Unconfirmed(side) | Status::Ended(Some(side)) => &self.plaques[side],
            Status::Ended(None) | Status::Replaying(_) => &self.neutral_plaque,
        };
        plaque.draw(canvas, PLAQUE);
        self.headline
            .write_centred(canvas, &caption.headline, PLAQUE - at(0, 16));
        self.subhead
            .write_centred(canvas, &caption.subhead, PLAQUE + at(0, 26));
    }

    /// Names the latest placements, whose pieces hide the names in their cells.
    fn draw_latest(&self, canvas: &mut Canvas, scene: &Scene) {
        let Some(side) = scene.latest().map(|turn| turn.side) else {
            return;
        };
        let cells = scene
            .placed()
            .chain(scene.emptied() & scene.position().empty());
        for (cell, place) in cells.zip([LATEST, LATEST + at(100, 0)]) {
            if scene.position().empty().contains(cell) {
                self.sunk.draw(canvas, place);
            } else {
                let is_fleet = scene.position().fleet(side).contains(cell);
                let pieces = if is_fleet {
                    &self.fleets
                } else {
                    &self.blockades
                };
                pieces[side].draw(canvas, place);
                self.placed.draw(canvas, place);
            }
            self.cell_name
                .write(canvas, &cell.to_string(), place + at(24, 0));
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Card, title: &str) {
        self.card_frame.draw(canvas, CARD);
        self.illustrations[card as usize].draw(canvas, CARD - at(0, 15));
        self.card_title
            .write_centred(canvas, title, CARD + at(0, 68));
    }

    fn draw_die(&self, canvas: &mut Canvas, roll: Direction) {
        const PIP_STEP: i32 = 13;
        self.die.draw(canvas, DIE);
        let face = usize::from(roll.face());
        let opposite_pairs = [at(1, -1), at(1, 1), at(1, 0)];
        for pair in &opposite_pairs[..face / 2] {
            let offset = at(pair.x * PIP_STEP, pair.y * PIP_STEP);
            self.pip.draw(canvas, DIE + offset);
            self.pip.draw(canvas, DIE - offset);
        }
        if face % 2 == 1 {
            self.pip.draw(canvas, DIE);
        }
    }

    fn draw_deck(&self, canvas: &mut Canvas, scene: &Scene) {
        if !scene.position().setup().chance {
            return self.serpent.draw(canvas, DECK + at(3 * DECK_STEP, -8));
        }
        for (slot, card) in (0..).zip(Card::ALL) {
            let is_left = scene.position().deck().contains(card);
            let sprite = if is_left {
                &self.miniatures[card as usize]
            } else {
                &self.drawn
            };
            sprite.draw(canvas, DECK + at(slot * DECK_STEP, 0));
        }
    }
}

/// Each company's ship with the way it sails. This never changes, so it is part of the background.
pub fn draw_courses(art: &Art, canvas: &mut Canvas) {
    for (side, place) in Side::BOTH.into_iter().zip([COURSES, COURSES + at(124, 0)]) {
        art.fleet(side).paint(0.44).draw(canvas, place);
        let arrow = art
            .drawing("chart/arrow")
            .coloured(Colour::of(side))
            .on_course(side);
        arrow.paint(1.0).draw(canvas, place + at(47, 0));
    }
}
