//! Stamping the pieces and marks of a scene on the empty chart.

use std::sync::OnceLock;

use super::artwork::{Drawing, drawing};
use super::canvas::{Canvas, Point, at};
use super::layout::Layout;
use super::lettering::{Face, Lettering};
use super::palette::Ink;
use super::scene::{Scene, Status};
use super::sea_chart;
use super::sprite::Sprite;
use crate::game::{BySide, Cells, Direction, Outcome, Phase, Side, Size, Victory};

/// Each pair of neighbours lies one of these ways from the first of the two.
const FORWARD: [Direction; 3] = [Direction::East, Direction::SouthEast, Direction::SouthWest];

/// The chart of one size, and every sprite that is scaled to its cells.
struct Art {
    layout: Layout,
    chart: Canvas,
    names: Lettering,
    companies: BySide<Livery>,
    lit: Sprite,
    spot: Sprite,
    placed: Sprite,
    sunk: Sprite,
    drifts: [Sprite; 6],
    prey: Sprite,
    suggested: Sprite,
    route: Sprite,
    route_rim: Sprite,
    stranded: Sprite,
}

/// The sprites in one company's colours.
struct Livery {
    fleet: Sprite,
    blockade: Sprite,
    wash: Sprite,
    target: Sprite,
    links: [Sprite; 3],
}

impl Art {
    fn of(size: Size) -> &'static Self {
        static PAINTED: [OnceLock<Box<Art>>; 4] = [const { OnceLock::new() }; 4];
        PAINTED[size as usize].get_or_init(|| Box::new(Self::paint(size)))
    }

    fn paint(size: Size) -> Self {
        let layout = Layout::of(size);
        let paint = |drawing: Drawing| drawing.paint(layout.scale());
        let names = Lettering::new(Face::Plain, layout.name_em, Ink::Deep);
        let (wash, link) = (drawing!("marks/wash"), drawing!("pieces/link"));
        Self {
            layout,
            chart: sea_chart::paint(size, &names),
            names,
            companies: BySide::from_fn(|side| Livery {
                fleet: paint(Drawing::fleet(side)),
                blockade: paint(Drawing::blockade(side)),
                wash: paint(wash.inked(Ink::pale(side))),
                target: paint(drawing!("marks/target").inked(Ink::of(side))),
                links: FORWARD.map(|way| paint(link.inked(Ink::dark(side)).turned(bearing(way)))),
            }),
            lit: paint(wash.inked(Ink::Cream)),
            spot: paint(drawing!("marks/spot")),
            placed: paint(drawing!("marks/placed")),
            sunk: paint(drawing!("marks/sunk")),
            drifts: Direction::ALL.map(|way| paint(drawing!("marks/drift").turned(bearing(way)))),
            prey: paint(drawing!("marks/prey")),
            suggested: paint(drawing!("marks/suggested")),
            route: paint(drawing!("marks/route")),
            route_rim: paint(drawing!("marks/route-rim")),
            stranded: paint(drawing!("marks/stranded")),
        }
    }

    /// The step from a cell's centre to the middle of its side that faces `way`.
    fn half_step(&self, way: Direction) -> Point {
        let (columns, rows) = way.offset();
        let origin = self.layout.centre_at(0, 0);
        let neighbour = self.layout.centre_at(columns.into(), rows.into());
        at(0, 0).towards(neighbour - origin, 0.5)
    }
}

/// Degrees clockwise from east.
fn bearing(way: Direction) -> f32 {
    60.0 * (f32::from(way.face()) - 2.0)
}

/// The chart with everything that lies on its cells.
pub fn draw(scene: &Scene) -> Canvas {
    let art = Art::of(scene.position.size());
    let canvas = art.chart.clone();
    let mut board = Board { art, scene, canvas };
    board.draw_waters();
    board.draw_pieces();
    board.draw_marks();
    board.canvas
}

struct Board<'a> {
    art: &'a Art,
    scene: &'a Scene,
    canvas: Canvas,
}

impl Board<'_> {
    fn stamp(&mut self, sprite: &Sprite, cells: Cells) {
        for cell in cells {
            sprite.stamp(&mut self.canvas, self.art.layout.centre(cell));
        }
    }

    /// Whatever lies under the pieces and the names.
    fn draw_waters(&mut self) {
        let (art, scene, position) = (self.art, self.scene, &self.scene.position);
        let (spots, emptied) = (position.unused_spots(), scene.emptied());
        let lit = scene.targets() | spots | emptied | scene.suggested;
        self.stamp(&art.lit, lit & position.empty());
        for side in Side::BOTH {
            let held = position.fleet(side) | position.blockades(side);
            self.stamp(&art.companies[side].wash, held);
        }
        self.stamp(&art.sunk, emptied);
        self.stamp(&art.spot, spots);
        if position.phase() != Phase::Sink {
            self.stamp(&art.companies[position.mover()].target, scene.targets());
        }
        for cell in lit & position.empty() {
            let centre = art.layout.centre(cell);
            (art.names).write_centred(&mut self.canvas, &cell.to_string(), centre);
        }
        let route = self.winning_route();
        self.stamp(&art.route_rim, route);
        self.stamp(&art.route, route);
    }

    fn winning_route(&self) -> Cells {
        let position = &self.scene.position;
        let route = position
            .outcome()
            .and_then(|end| position.winning_route(end.winner));
        route.into_iter().flatten().collect()
    }

    fn draw_pieces(&mut self) {
        let (art, position) = (self.art, &self.scene.position);
        for side in Side::BOTH {
            let (livery, fleet) = (&art.companies[side], position.fleet(side));
            for (way, link) in FORWARD.into_iter().zip(&livery.links) {
                for cell in fleet {
                    if cell.neighbour(way).is_some_and(|next| fleet.contains(next)) {
                        let between = art.layout.centre(cell) + art.half_step(way);
                        link.stamp(&mut self.canvas, between);
                    }
                }
            }
            self.stamp(&livery.fleet, fleet);
            self.stamp(&livery.blockade, position.blockades(side));
        }
    }

    fn draw_marks(&mut self) {
        let (art, scene) = (self.art, self.scene);
        if let Status::Won(Outcome {
            winner,
            victory: Victory::Stranded,
        }) = scene.status
        {
            self.stamp(&art.stranded, scene.position.fleet(winner.rival()));
        }
        self.stamp(&art.placed, scene.placed().collect());
        if scene.position.phase() == Phase::Sink {
            self.stamp(&art.prey, scene.targets());
        }
        if let Some((from, roll)) = scene.storm() {
            let edge = art.layout.centre(from) + art.half_step(roll);
            art.drifts[usize::from(roll.face() - 1)].stamp(&mut self.canvas, edge);
        }
        self.stamp(&art.suggested, scene.suggested);
    }
}
