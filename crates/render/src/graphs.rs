//! Graphs of winning chances and of ratings, on the same parchment as the board.

use hexroutes_game::{BySide, Side};

use super::art::{Art, Typeface};
use super::canvas::{Canvas, Point, at};
use super::palette::Colour;
use super::text::TextStyle;
use super::{RenderError, Renderer, parchment, png_file};

const WIDTH: u32 = 1000;
const HEIGHT: u32 = 600;
const TOP_LEFT: Point = at(134, 120);
const BOTTOM_RIGHT: Point = at(944, 484);

/// The words on a graph.
pub struct GraphLabels {
    pub title: String,
    /// Under the horizontal axis.
    pub axis: String,
}

/// One line of a rating chart.
pub struct RatingSeries {
    /// Its entry in the legend.
    pub label: String,
    /// How many games had been played at the first rating.
    pub first_game: usize,
    pub ratings: Vec<f64>,
}

impl Renderer {
    /// Each company's chance of winning through a game, as a PNG.
    ///
    /// Entry 0 is Blueberry's chance before turn 1, and entry `n` its chance after turn `n`.
    /// Marked turns count from 1.
    pub fn chances_png(
        &self,
        blueberry_chances: &[f32],
        marked_turns: &[usize],
        labels: &GraphLabels,
        companies: &BySide<String>,
    ) -> Result<Vec<u8>, RenderError> {
        let art = &self.art;
        let turns = blueberry_chances.len().saturating_sub(1);
        let mut graph = Graph::new(art, &labels.title, (0, turns), (0.0, 100.0));
        let percent = |chance: f32| {
            if chance.is_nan() {
                50.0
            } else {
                f64::from(chance) * 100.0
            }
        };
        let curve: Vec<Point> = (0..=turns.max(1))
            .map(|turn| {
                let chance = blueberry_chances.get(turn.min(turns));
                graph.point(turn, chance.copied().map_or(50.0, percent))
            })
            .collect();
        let canvas = &mut graph.canvas;
        canvas.rectangle(TOP_LEFT, BOTTOM_RIGHT + at(1, 1), Colour::PaleRed);
        let floor = [BOTTOM_RIGHT, at(TOP_LEFT.x, BOTTOM_RIGHT.y)];
        canvas.polygon(&[&curve[..], &floor].concat(), Colour::PaleBlue);
        for level in [0, 25, 50, 75, 100] {
            graph.draw_level(level.into(), &format!("{level}%"));
        }
        graph.label_steps(&labels.axis);
        graph.draw_curve(&curve, Colour::Black);
        // Beside the title, where no marked turn can cover them.
        for (side, place) in Side::BOTH.into_iter().zip([at(66, 66), at(776, 66)]) {
            art.fleet(side).paint(0.48).draw(&mut graph.canvas, place);
            graph
                .text
                .write(&mut graph.canvas, &companies[side], place + at(32, 0));
        }
        let badge = art.drawing("marks/spot").paint(0.58);
        for &turn in marked_turns
            .iter()
            .filter(|turn| (1..=turns).contains(turn))
        {
            badge.draw(&mut graph.canvas, curve[turn]);
            graph
                .text
                .write_centred(&mut graph.canvas, &turn.to_string(), curve[turn]);
        }
        Ok(png_file::encode(&graph.canvas)?)
    }

    /// The rating after each game, for one or two labelled series, as a PNG.
    pub fn ratings_png(
        &self,
        series: &[RatingSeries],
        labels: &GraphLabels,
    ) -> Result<Vec<u8>, RenderError> {
        const MOST_MARKERS: usize = 30;
        let art = &self.art;
        let first = series.iter().map(|one| one.first_game).min().unwrap_or(0);
        let ends = series.iter().map(|one| one.first_game + one.ratings.len());
        let games = ends.max().unwrap_or(0).saturating_sub(first).max(1);
        let levels = rating_levels(series.iter().flat_map(|one| &one.ratings));
        let bounds = (levels[0], levels[levels.len() - 1]);
        let mut graph = Graph::new(art, &labels.title, (first, first + games - 1), bounds);
        for level in levels {
            graph.draw_level(level, &format!("{level:.0}"));
        }
        graph.label_steps(&labels.axis);
        let styles = [
            (Colour::Blue, art.drawing("chart/round-marker"), at(60, 66)),
            (
                Colour::Red,
                art.drawing("chart/pointed-marker"),
                at(690, 66),
            ),
        ];
        for (one, (colour, marker, legend)) in series.iter().zip(styles) {
            let RatingSeries {
                label,
                first_game,
                ratings,
            } = one;
            let curve: Vec<Point> = ((*first_game..).zip(ratings))
                .filter(|(_, rating)| rating.is_finite())
                .map(|(game, &rating)| graph.point(game, rating))
                .collect();
            graph.draw_curve(&curve, colour);
            let marker = marker.coloured(colour).paint(1.0);
            let spacing = games.div_ceil(MOST_MARKERS);
            for &point in curve.iter().rev().step_by(spacing) {
                marker.draw(&mut graph.canvas, point);
            }
            marker.draw(&mut graph.canvas, legend);
            graph
                .text
                .write(&mut graph.canvas, label, legend + at(20, 0));
        }
        Ok(png_file::encode(&graph.canvas)?)
    }
}

/// A few round ratings, at least two, that span all of `ratings`.
fn rating_levels<'a>(ratings: impl Iterator<Item = &'a f64> + Clone) -> Vec<f64> {
    const MARGIN: f64 = 10.0;
    let ratings = ratings
        .filter(|r| r.is_finite())
        .map(|r| r.clamp(0.0, 9000.0));
    let low = ratings.clone().reduce(f64::min).unwrap_or(1500.0) - MARGIN;
    let high = ratings.reduce(f64::max).unwrap_or(1500.0) + MARGIN;
    let step = round_step((high - low) as usize, 5) as f64;
    let steps = (low / step).floor() as i32..=(high / step).ceil() as i32;
    steps.map(|count| f64::from(count) * step).collect()
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in `most` steps.
fn round_step(span: usize, most: usize) -> usize {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps.find(|step| step * most >= span).unwrap_or(span)
}

/// Values up the side against turns or games along the foot.
struct Graph {
    canvas: Canvas,
    text: TextStyle,
    steps: (usize, usize),
    values: (f64, f64),
}

impl Graph {
    fn new(art: &Art, title: &str, (first, last): (usize, usize), values: (f64, f64)) -> Self {
        let mut canvas = parchment::sheet(WIDTH, HEIGHT);
        parchment::draw_border(&mut canvas);
        let (frame, end) = (at(3, 3), BOTTOM_RIGHT + at(1, 1));
        canvas.rectangle(TOP_LEFT - frame, end + frame, Colour::Black);
        canvas.rectangle(TOP_LEFT, end, Colour::Cream);
        art.title
            .write_centred(&mut canvas, title, at(WIDTH as i32 / 2, 60));
        Self {
            canvas,
            text: art.text_style(Typeface::Plain, 30.0, Colour::Black),
            steps: (first, last.max(first + 1)),
            values,
        }
    }

    fn point(&self, step: usize, value: f64) -> Point {
        let ((first, last), (low, high)) = (self.steps, self.values);
        let across = (step - first) as f32 / (last - first) as f32;
        let down = ((high - value) / (high - low)).clamp(0.0, 1.0) as f32;
        let towards = |share| TOP_LEFT.towards(BOTTOM_RIGHT, share);
        at(towards(across).x, towards(down).y)
    }

    fn draw_level(&mut self, value: f64, label: &str) {
        let (left, right) = (
            self.point(self.steps.0, value),
            self.point(self.steps.1, value),
        );
        self.canvas.thin_line(left, right, Colour::Black, 0.4);
        self.text.write(
            &mut self.canvas,
            label,
            left - at(self.text.width(label) + 17, 0),
        );
    }

    fn label_steps(&mut self, caption: &str) {
        let (first, last) = self.steps;
        let spacing = round_step(last - first, 10);
        for step in (first..=last).filter(|&step| step == first || step % spacing == 0) {
            let foot = self.point(step, self.values.0);
            self.canvas
                .rectangle(foot - at(1, 0), foot + at(2, 12), Colour::Black);
            self.text
                .write_centred(&mut self.canvas, &step.to_string(), foot + at(0, 32));
        }
        let middle = at((TOP_LEFT.x + BOTTOM_RIGHT.x) / 2, BOTTOM_RIGHT.y + 72);
        self.text.write_centred(&mut self.canvas, caption, middle);
    }

    fn draw_curve(&mut self, curve: &[Point], colour: Colour) {
        for (&from, &to) in curve.iter().zip(curve.iter().skip(1)) {
            self.canvas.bold_line(from, to, colour);
        }
    }
}
