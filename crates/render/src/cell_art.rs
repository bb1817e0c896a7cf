//! The chart of each size, and every sprite that is scaled to its cells.

use std::sync::OnceLock;

use super::artwork::{Drawing, drawing};
use super::canvas::Canvas;
use super::layout::Layout;
use super::lettering::{Face, Lettering};
use super::palette::Ink;
use super::sea_chart;
use super::sprite::Sprite;
use hexroutes_game::{BySide, Direction, Size};

/// Each pair of neighbours lies one of these ways from the first of the two.
pub const FORWARD: [Direction; 3] = [Direction::East, Direction::SouthEast, Direction::SouthWest];

/// A tile replaces a whole cell. It is opaque, and so far quicker to stamp than its layers.
pub struct CellArt {
    pub layout: Layout,
    pub chart: Canvas,
    pub names: Lettering,
    pub companies: BySide<Livery>,
    pub lit_tile: Sprite,
    pub spot_tile: Sprite,
    pub placed: Sprite,
    pub sunk: Sprite,
    /// In the order of the die's faces.
    pub drifts: [Sprite; 6],
    pub prey: Sprite,
    pub suggested: Sprite,
    pub route: Sprite,
    pub route_rim: Sprite,
    pub stranded: Sprite,
}

/// The sprites in one company's colours.
pub struct Livery {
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

impl CellArt {
    pub fn of(size: Size) -> &'static Self {
        static PAINTED: [OnceLock<Box<CellArt>>; Size::ALL.len()] =
            [const { OnceLock::new() }; Size::ALL.len()];
        PAINTED[size as usize].get_or_init(|| Box::new(Self::paint(size)))
    }

    fn paint(size: Size) -> Self {
        let layout = Layout::of(size);
        let paint = |drawing: Drawing| drawing.paint(layout.scale());
        let tile = |ink, layers: &[Drawing]| {
            drawing!("chart/cell")
                .inked(ink)
                .paint_under(layers, layout.scale())
        };
        let badge = |piece| drawing!("marks/badge").paint_under(&[piece], layout.scale() * 0.5);
        let (spot, in_reach) = (drawing!("marks/spot"), drawing!("marks/spot-in-reach"));
        let livery = |side| {
            let target = drawing!("marks/target").inked(Ink::of(side));
            let link = drawing!("pieces/link").inked(Ink::dark(side));
            Livery {
                fleet_tile: tile(Ink::pale(side), &[Drawing::fleet(side)]),
                blockade_tile: tile(Ink::pale(side), &[Drawing::blockade(side)]),
                blockaded_spot_tile: tile(Ink::pale(side), &[spot, Drawing::blockade(side)]),
                target_tile: tile(Ink::Cream, &[target]),
                blockaded_target_tile: tile(Ink::Cream, &[target, Drawing::blockade(side)]),
                target_spot_tile: tile(Ink::Cream, &[target, spot, in_reach]),
                blockaded_target_spot_tile: tile(
                    Ink::Cream,
                    &[target, spot, in_reach, Drawing::blockade(side)],
                ),
                fleet: paint(Drawing::fleet(side)),
                fleet_badge: badge(Drawing::fleet(side)),
                blockade_badge: badge(Drawing::blockade(side)),
                target: paint(target),
                links: FORWARD.map(|way| paint(link.turned(bearing(way)))),
            }
        };
        let names = Lettering::new(Face::Plain, layout.name_em, Ink::Deep);
        Self {
            layout,
            chart: sea_chart::paint(size, &names),
            names,
            companies: BySide::from_fn(livery),
            lit_tile: tile(Ink::Cream, &[]),
            spot_tile: tile(Ink::Sea, &[spot]),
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
}

/// Degrees clockwise from east.
fn bearing(way: Direction) -> f32 {
    60.0 * (f32::from(way.face()) - 2.0)
}
