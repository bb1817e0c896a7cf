//! Drawing the pieces and marks of a scene on the empty board.

use hexroutes_game::scene::{Scene, Status};
use hexroutes_game::{Cells, Direction, Phase, Side, Step, Victory};

use super::canvas::Canvas;
use super::cell_sprites::{CellSprites, FORWARD};
use super::sprite::Sprite;

/// The picture of a scene, but for its corners.
pub fn draw(sprites: &CellSprites, scene: &Scene) -> Canvas {
    let canvas = sprites.background.clone();
    let mut board = Board {
        sprites,
        scene,
        canvas,
    };
    board.draw_pieces();
    board.draw_highlights();
    board.draw_ending();
    board.draw_links();
    board.draw_marks();
    board.draw_suggestion();
    board.canvas
}

struct Board<'a> {
    sprites: &'a CellSprites,
    scene: &'a Scene,
    canvas: Canvas,
}

impl Board<'_> {
    fn draw_on(&mut self, sprite: &Sprite, cells: Cells) {
        for cell in cells {
            sprite.draw(&mut self.canvas, self.sprites.layout.centre(cell));
        }
    }

    fn draw_pieces(&mut self) {
        let (sprites, position) = (self.sprites, self.scene.position());
        let spots = position.unused_spots();
        for side in Side::BOTH {
            let (company, blockades) = (&sprites.companies[side], position.blockades(side));
            self.draw_on(&company.fleet_tile, position.fleet(side));
            self.draw_on(&company.blockade_tile, blockades - spots);
            self.draw_on(&company.blockaded_spot_tile, blockades & spots);
        }
    }

    /// Cells that are lit or marked under their names, which are then written again.
    fn draw_highlights(&mut self) {
        let (sprites, scene, position) = (self.sprites, self.scene, self.scene.position());
        let (empty, company) = (position.empty(), &sprites.companies[position.mover()]);
        let (spots, emptied) = (position.unused_spots(), scene.emptied() & empty);
        let fleet_targets = scene.targets() - position.blockades(position.mover().rival());
        let lit = (emptied | scene.suggested()) & empty;
        self.draw_on(&sprites.lit_tile, lit);
        self.draw_on(&sprites.spot_tile, spots & empty);
        let (open, covered) = (fleet_targets & empty, fleet_targets - empty);
        self.draw_on(&company.target_tile, open - spots);
        self.draw_on(&company.target_spot_tile, open & spots);
        self.draw_on(&company.blockaded_target_tile, covered - spots);
        self.draw_on(&company.blockaded_target_spot_tile, covered & spots);
        self.draw_on(&sprites.sunk, emptied);
        self.draw_on(&company.target, fleet_targets & emptied);
        for cell in (lit | spots | fleet_targets) & empty {
            let centre = sprites.layout.centre(cell);
            sprites
                .names
                .write_centred(&mut self.canvas, &cell.to_string(), centre);
        }
    }

    fn draw_ending(&mut self) {
        let (sprites, position) = (self.sprites, self.scene.position());
        let Status::Won(outcome) = self.scene.status() else {
            return;
        };
        match outcome.victory {
            Victory::Route => {
                let route = position.winning_route(outcome.winner);
                let route = route.into_iter().flatten().collect();
                self.draw_on(&sprites.route_rim, route);
                self.draw_on(&sprites.route, route);
                self.draw_on(&sprites.companies[outcome.winner].fleet, route);
            }
            Victory::Stranded => {
                self.draw_on(&sprites.stranded, position.fleet(outcome.winner.rival()))
            }
        }
    }

    fn draw_links(&mut self) {
        for side in Side::BOTH {
            let fleet = self.scene.position().fleet(side);
            for (way, link) in FORWARD.into_iter().zip(&self.sprites.companies[side].links) {
                for cell in fleet {
                    if cell.neighbour(way).is_some_and(|next| fleet.contains(next)) {
                        link.draw(&mut self.canvas, self.sprites.layout.edge(cell, way));
                    }
                }
            }
        }
    }

    fn draw_marks(&mut self) {
        let (sprites, scene) = (self.sprites, self.scene);
        self.draw_on(&sprites.placed, scene.placed().collect());
        if scene.position().phase() == Phase::Sink {
            self.draw_on(&sprites.sinkable, scene.targets());
        }
        if let Some((from, roll)) = scene.storm() {
            let arrow = &sprites.drifts[usize::from(roll.face() - 1)];
            arrow.draw(&mut self.canvas, sprites.layout.edge(from, roll));
        }
    }

    fn draw_suggestion(&mut self) {
        let (sprites, scene) = (self.sprites, self.scene);
        let company = &sprites.companies[scene.suggested_side()];
        self.draw_on(&sprites.suggested, scene.suggested());
        for &step in scene.suggestion() {
            let (badge, cell) = match step {
                Step::Fleet(cell) => (&company.fleet_badge, cell),
                Step::Blockade(cell) => (&company.blockade_badge, cell),
                _ => continue,
            };
            badge.draw(
                &mut self.canvas,
                sprites.layout.edge(cell, Direction::NorthEast),
            );
        }
    }
}
