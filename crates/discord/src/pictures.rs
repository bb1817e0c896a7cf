//! Pictures other than boards, with their words.

use hexroutes_game::{BySide, Card};
use hexroutes_render::{CardLabels, GraphLabels, RatingSeries, RenderError, Renderer};
use hexroutes_service::players::profile::RatingHistory;
use hexroutes_words::{board, message, names};

use crate::views::standings::pool_name;

pub fn cards(renderer: &Renderer) -> Result<Vec<u8>, RenderError> {
    renderer.cards_png(&CardLabels {
        title: message!("picture-cards-title").into(),
        names: Card::ALL.map(|card| names::card(card).into()),
        effects: Card::ALL.map(|card| names::card_effect(card).into()),
    })
}

pub fn chances(
    renderer: &Renderer,
    blueberry_chances: &[f32],
    marked_turns: &[usize],
) -> Result<Vec<u8>, RenderError> {
    let labels = GraphLabels {
        title: message!("picture-chances-title").into(),
        axis: message!("picture-chances-axis").into(),
    };
    let companies = BySide::from_fn(|side| board::short_name(side).into());
    renderer.chances_png(blueberry_chances, marked_turns, &labels, &companies)
}

pub fn ratings(renderer: &Renderer, series: &[RatingSeries]) -> Result<Vec<u8>, RenderError> {
    let labels = GraphLabels {
        title: message!("picture-ratings-title").into(),
        axis: message!("picture-ratings-axis").into(),
    };
    renderer.ratings_png(series, &labels)
}

pub fn rating_series(history: &RatingHistory) -> RatingSeries {
    let (pool, rating) = (pool_name(history.pool), history.now.points());
    RatingSeries {
        label: message!("picture-ratings-legend", pool, rating).into(),
        first_game: (history.now.games as usize + 1).saturating_sub(history.points.len()),
        ratings: history.points.clone(),
    }
}
