//! Stamping the pieces and marks of a scene on the empty chart.

use super::canvas::Canvas;
use super::cell_art::{CellArt, FORWARD};
use super::corners;
use super::scene::{Scene, Status};
use super::sprite::Sprite;
use hexroutes_game::{Cells, Direction, Phase, Side, Step, Victory};

/// The whole picture of a scene.
pub fn draw(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::new(0, 0);
    redraw(&mut canvas, scene);
    canvas
}

/// The same, in the memory of a canvas that is done with.
pub fn redraw(canvas: &mut Canvas, scene: &Scene) {
    let art = CellArt::of(scene.position.size());
    canvas.copy_from(&art.chart);
    let mut board = Board { art, scene, canvas };
    board.draw_pieces();
    board.draw_waters();
    board.draw_ending();
    board.draw_links();
    board.draw_marks();
    board.draw_suggestion();
    corners::draw(canvas, scene);
}

struct Board<'a> {
    art: &'a CellArt,
    scene: &'a Scene,
    canvas: &'a mut Canvas,
}

impl Board<'_> {
    fn stamp(&mut self, sprite: &Sprite, cells: Cells) {
        for cell in cells {
            sprite.stamp(self.canvas, self.art.layout.centre(cell));
        }
    }

    fn draw_pieces(&mut self) {
        let (art, position) = (self.art, &self.scene.position);
        let spots = position.unused_spots();
        for side in Side::BOTH {
            let (livery, blockades) = (&art.companies[side], position.blockades(side));
            self.stamp(&livery.fleet_tile, position.fleet(side));
            self.stamp(&livery.blockade_tile, blockades - spots);
            self.stamp(&livery.blockaded_spot_tile, blockades & spots);
        }
    }

    /// Cells that are lit or marked under their names, which are then written again.
    fn draw_waters(&mut self) {
        let (art, scene, position) = (self.art, self.scene, &self.scene.position);
        let (empty, livery) = (position.empty(), &art.companies[position.mover()]);
        let (spots, emptied) = (position.unused_spots(), scene.emptied() & empty);
        let berths = scene.targets() - position.blockades(position.mover().rival());
        let lit = (emptied | scene.suggested()) & empty;
        self.stamp(&art.lit_tile, lit);
        self.stamp(&art.spot_tile, spots & empty);
        let (open, covered) = (berths & empty, berths - empty);
        self.stamp(&livery.target_tile, open - spots);
        self.stamp(&livery.target_spot_tile, open & spots);
        self.stamp(&livery.blockaded_target_tile, covered - spots);
        self.stamp(&livery.blockaded_target_spot_tile, covered & spots);
        self.stamp(&art.sunk, emptied);
        self.stamp(&livery.target, berths & emptied);
        for cell in (lit | spots | berths) & empty {
            let centre = art.layout.centre(cell);
            (art.names).write_centred(self.canvas, &cell.to_string(), centre);
        }
    }

    fn draw_ending(&mut self) {
        let (art, position) = (self.art, &self.scene.position);
        let Status::Won(outcome) = self.scene.status else {
            return;
        };
        match outcome.victory {
            Victory::Route => {
                let route = position.winning_route(outcome.winner);
                let route = route.into_iter().flatten().collect();
                self.stamp(&art.route_rim, route);
                self.stamp(&art.route, route);
                self.stamp(&art.companies[outcome.winner].fleet, route);
            }
            Victory::Stranded => self.stamp(&art.stranded, position.fleet(outcome.winner.rival())),
        }
    }

    fn draw_links(&mut self) {
        for side in Side::BOTH {
            let fleet = self.scene.position.fleet(side);
            for (way, link) in FORWARD.into_iter().zip(&self.art.companies[side].links) {
                for cell in fleet {
                    if cell.neighbour(way).is_some_and(|next| fleet.contains(next)) {
                        link.stamp(self.canvas, self.art.layout.edge(cell, way));
                    }
                }
            }
        }
    }

    fn draw_marks(&mut self) {
        let (art, scene) = (self.art, self.scene);
        self.stamp(&art.placed, scene.placed().collect());
        if scene.position.phase() == Phase::Sink {
            self.stamp(&art.prey, scene.targets());
        }
        if let Some((from, roll)) = scene.storm() {
            let arrow = &art.drifts[usize::from(roll.face() - 1)];
            arrow.stamp(self.canvas, art.layout.edge(from, roll));
        }
    }

    fn draw_suggestion(&mut self) {
        let (art, scene) = (self.art, self.scene);
        let livery = &art.companies[scene.position.mover()];
        self.stamp(&art.suggested, scene.suggested());
        for &step in &scene.suggestion {
            let (badge, cell) = match step {
                Step::Fleet(cell) => (&livery.fleet_badge, cell),
                Step::Blockade(cell) => (&livery.blockade_badge, cell),
                _ => continue,
            };
            badge.stamp(self.canvas, art.layout.edge(cell, Direction::NorthEast));
        }
    }
}
