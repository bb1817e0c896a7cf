//! Graphs of winning chances and of ratings, on the same parchment as the board.

use std::sync::LazyLock;

use super::artwork::{Drawing, drawing};
use super::canvas::{Canvas, Point, at};
use super::describe::name;
use super::encode::still;
use super::lettering::{Face, Lettering, write_title};
use super::palette::Ink;
use super::{RenderError, parchment};
use hexroutes_game::Side;

const WIDTH: u32 = 1000;
const HEIGHT: u32 = 600;
const TOP_LEFT: Point = at(134, 120);
const BOTTOM_RIGHT: Point = at(944, 484);

static LABEL: Lettering = Lettering::new(Face::Plain, 30.0, Ink::Black);

static SHEET: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = parchment::sheet(WIDTH, HEIGHT);
    parchment::rule_border(&mut canvas);
    let frame = at(3, 3);
    canvas.rectangle(
        TOP_LEFT - frame,
        BOTTOM_RIGHT + frame + at(1, 1),
        Ink::Black,
    );
    canvas.rectangle(TOP_LEFT, BOTTOM_RIGHT + at(1, 1), Ink::Cream);
    canvas
});

/// Each company's chance of winning through a game, as a PNG.
///
/// Entry 0 is Blueberry's chance before turn 1, and entry `n` its chance after turn `n`.
/// Marked turns count from 1.
pub fn chances_png(
    blueberry_chances: &[f32],
    marked_turns: &[usize],
) -> Result<Vec<u8>, RenderError> {
    let turns = blueberry_chances.len().saturating_sub(1);
    let mut graph = Graph::new("Winning Chances", (0, turns), (0.0, 100.0));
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
    canvas.rectangle(TOP_LEFT, BOTTOM_RIGHT + at(1, 1), Ink::PaleRed);
    let floor = [BOTTOM_RIGHT, at(TOP_LEFT.x, BOTTOM_RIGHT.y)];
    canvas.polygon(&[&curve[..], &floor].concat(), Ink::PaleBlue);
    for level in [0, 25, 50, 75, 100] {
        graph.rule_level(level.into(), &format!("{level}%"));
    }
    graph.label_steps("Blueberry's chance after each turn");
    graph.trace(&curve, Ink::Black);
    // Beside the title, where no marked turn can cover them.
    for (side, place) in Side::BOTH.into_iter().zip([at(66, 66), at(776, 66)]) {
        Drawing::fleet(side)
            .paint(0.48)
            .stamp(&mut graph.canvas, place);
        LABEL.write(&mut graph.canvas, name(side), place + at(32, 0));
    }
    let badge = drawing!("marks/spot").paint(0.58);
    for &turn in marked_turns
        .iter()
        .filter(|turn| (1..=turns).contains(turn))
    {
        badge.stamp(&mut graph.canvas, curve[turn]);
        LABEL.write_centred(&mut graph.canvas, &turn.to_string(), curve[turn]);
    }
    Ok(still::encode(&graph.canvas)?)
}

/// One line of a rating chart.
pub struct RatingSeries {
    pub label: String,
    /// How many games had been played at the first rating.
    pub first_game: usize,
    pub ratings: Vec<f64>,
}

/// The rating after each game, for one or two labelled series, as a PNG.
pub fn ratings_png(series: &[RatingSeries]) -> Result<Vec<u8>, RenderError> {
    const MOST_MARKERS: usize = 30;
    let first = series.iter().map(|one| one.first_game).min().unwrap_or(0);
    let ends = series.iter().map(|one| one.first_game + one.ratings.len());
    let games = ends.max().unwrap_or(0).saturating_sub(first).max(1);
    let levels = rating_levels(series.iter().flat_map(|one| &one.ratings));
    let bounds = (levels[0], levels[levels.len() - 1]);
    let mut graph = Graph::new("Rating", (first, first + games - 1), bounds);
    for level in levels {
        graph.rule_level(level, &format!("{level:.0}"));
    }
    graph.label_steps("Rated games");
    let styles = [
        (Ink::Blue, drawing!("chart/round-marker"), at(60, 66)),
        (Ink::Red, drawing!("chart/pointed-marker"), at(690, 66)),
    ];
    for (one, (ink, marker, key)) in series.iter().zip(styles) {
        let RatingSeries {
            label,
            first_game,
            ratings,
        } = one;
        let curve: Vec<Point> = ((*first_game..).zip(ratings))
            .filter(|(_, rating)| rating.is_finite())
            .map(|(game, &rating)| graph.point(game, rating))
            .collect();
        graph.trace(&curve, ink);
        let marker = marker.inked(ink).paint(1.0);
        let spacing = games.div_ceil(MOST_MARKERS);
        for &point in curve.iter().rev().step_by(spacing) {
            marker.stamp(&mut graph.canvas, point);
        }
        marker.stamp(&mut graph.canvas, key);
        let latest = ratings.last().map(|rating| format!(" {rating:.0}"));
        let caption = format!("{label}{}", latest.unwrap_or_default());
        LABEL.write(&mut graph.canvas, &caption, key + at(20, 0));
    }
    Ok(still::encode(&graph.canvas)?)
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
    steps: (usize, usize),
    values: (f64, f64),
}

impl Graph {
    fn new(title: &str, (first, last): (usize, usize), values: (f64, f64)) -> Self {
        let mut canvas = SHEET.clone();
        write_title(&mut canvas, title, at(WIDTH as i32 / 2, 60));
        Self {
            canvas,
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

    fn rule_level(&mut self, value: f64, label: &str) {
        let (left, right) = (
            self.point(self.steps.0, value),
            self.point(self.steps.1, value),
        );
        self.canvas.hairline(left, right, Ink::Black, 0.4);
        LABEL.write(
            &mut self.canvas,
            label,
            left - at(LABEL.width(label) + 17, 0),
        );
    }

    fn label_steps(&mut self, caption: &str) {
        let (first, last) = self.steps;
        let spacing = round_step(last - first, 10);
        for step in (first..=last).filter(|&step| step == first || step % spacing == 0) {
            let foot = self.point(step, self.values.0);
            (self.canvas).rectangle(foot - at(1, 0), foot + at(2, 12), Ink::Black);
            LABEL.write_centred(&mut self.canvas, &step.to_string(), foot + at(0, 32));
        }
        let middle = at((TOP_LEFT.x + BOTTOM_RIGHT.x) / 2, BOTTOM_RIGHT.y + 72);
        LABEL.write_centred(&mut self.canvas, caption, middle);
    }

    fn trace(&mut self, curve: &[Point], ink: Ink) {
        for (&from, &to) in curve.iter().zip(curve.iter().skip(1)) {
            self.canvas.bold_line(from, to, ink);
        }
    }
}
