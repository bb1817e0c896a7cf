//! The empty board of one size, and every sprite that is scaled to its cells.

use hexroutes_game::{BySide, Direction, Size};

use super::art::{Art, Typeface};
use super::background;
use super::canvas::Canvas;
use super::drawing::Drawing;
use super::layout::Layout;
use super::palette::Colour;
use super::sprite::Sprite;
use super::text::TextStyle;

/// Each pair of neighbours lies one of these ways from the first of the two.
pub const FORWARD: [Direction; 3] = [Direction::East, Direction::SouthEast, Direction::SouthWest];

/// A tile replaces a whole cell. It is opaque, and so far quicker to draw than its layers.
pub struct CellSprites {
    pub layout: Layout,
    pub background: Canvas,
    pub names: TextStyle,
    pub companies: BySide<CompanySprites>,
    pub lit_tile: Sprite,
    pub spot_tile: Sprite,
    pub placed: Sprite,
    pub sunk: Sprite,
    /// In the order of the die's faces.
    pub drifts: [Sprite; 6],
    pub sinkable: Sprite,
    pub suggested: Sprite,
    pub route: Sprite,
    pub route_rim: Sprite,
    pub stranded: Sprite,
}

/// The sprites in one company's colours.
pub struct CompanySprites {
    pub fleet_tile: Sprite,
    pub blockade_tile: Sprite,
    pub blockaded_spot_tile: Sprite,
    pub target_tile: Sprite,
    pub blockaded_target_tile: Sprite,
    pub target_spot_tile: Sprite,
    pub blockaded_target_spot_tile: Sprite,
    pub fleet: Sprite,
    pub fleet_badge: Sprite,
    pub blockade_badge: Sprite,
    pub target: Sprite,
    /// In the order of [`FORWARD`].
    pub links: [Sprite; 3],
}

impl CellSprites {
    pub fn paint(art: &Art, sheet: &Canvas, size: Size) -> Self {
        let layout = Layout::of(size);
        let paint = |drawing: Drawing| drawing.paint(layout.scale());
        let tile = |colour, layers: &[Drawing]| {
            art.drawing("chart/cell")
                .coloured(colour)
                .paint_under(layers, layout.scale())
        };
        let badge = |piece| {
            art.drawing("marks/badge")
                .paint_under(&[piece], layout.scale() * 0.5)
        };
        let (spot, in_reach) = (
            art.drawing("marks/spot"),
            art.drawing("marks/spot-in-reach"),
        );
        let company = |side| {
            let target = art.drawing("marks/target").coloured(Colour::of(side));
            let link = art.drawing("pieces/link").coloured(Colour::dark(side));
            CompanySprites {
                fleet_tile: tile(Colour::pale(side), &[art.fleet(side)]),
                blockade_tile: tile(Colour::pale(side), &[art.blockade(side)]),
                blockaded_spot_tile: tile(Colour::pale(side), &[spot, art.blockade(side)]),
                target_tile: tile(Colour::Cream, &[target]),
                blockaded_target_tile: tile(Colour::Cream, &[target, art.blockade(side)]),
                target_spot_tile: tile(Colour::Cream, &[target, spot, in_reach]),
                blockaded_target_spot_tile: tile(
                    Colour::Cream,
                    &[target, spot, in_reach, art.blockade(side)],
                ),
                fleet: paint(art.fleet(side)),
                fleet_badge: badge(art.fleet(side)),
                blockade_badge: badge(art.blockade(side)),
                target: paint(target),
                links: FORWARD.map(|way| paint(link.turned(bearing(way)))),
            }
        };
        let names = art.text_style(Typeface::Plain, layout.name_em, Colour::Deep);
        Self {
            layout,
            background: background::paint(art, sheet, size, &names),
            names,
            companies: BySide::from_fn(company),
            lit_tile: tile(Colour::Cream, &[]),
            spot_tile: tile(Colour::Sea, &[spot]),
            placed: paint(art.drawing("marks/placed")),
            sunk: paint(art.drawing("marks/sunk")),
            drifts: Direction::ALL
                .map(|way| paint(art.drawing("marks/drift").turned(bearing(way)))),
            sinkable: paint(art.drawing("marks/sinkable")),
            suggested: paint(art.drawing("marks/suggested")),
            route: paint(art.drawing("marks/route")),
            route_rim: paint(art.drawing("marks/route-rim")),
            stranded: paint(art.drawing("marks/stranded")),
        }
    }
}

/// Degrees clockwise from east.
fn bearing(way: Direction) -> f32 {
    60.0 * (f32::from(way.face()) - 2.0)
}
