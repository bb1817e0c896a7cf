//! Posting the daily puzzle in each server that has asked for it.

use futures_util::future::join_all;
use hexroutes_game::scene::Scene;
use hexroutes_matches::puzzle::{Day, PuzzleBoard};
use hexroutes_matches::time::{MINUTE, SECOND};
use hexroutes_service::puzzles::daily::{self, DailyPost};
use hexroutes_service::puzzles::{board_at, choosing};
use hexroutes_service::scheduler::LONGEST_ATTEMPT;
use hexroutes_service::store::{DB_TIMEOUT, StoreError, within};
use hexroutes_words::Language;
use tokio::time::{sleep, timeout};

use super::send::{Destination, Outcome, post_board};
use crate::content::{self, File};
use crate::rest::ApiError;
use crate::{Bot, Error, languages, views};

/// The posts take at most one request in this many, so that boards never queue behind them.
const SHARE_OF_LIMIT: usize = 5;

/// It never returns.
pub async fn keep_posting(bot: &Bot, rate_limit: usize) {
    let posts_a_second = (rate_limit / SHARE_OF_LIMIT).clamp(1, 20);
    loop {
        sleep(SECOND).await;
        let due = daily::due(
            &bot.store,
            bot.matches.health.shards(),
            bot.clock.now(),
            posts_a_second,
        );
        let Ok(due) = within(DB_TIMEOUT, due).await else {
            continue;
        };
        let serve = async |post| {
            if let Err(error) = within(2 * LONGEST_ATTEMPT, serve(bot, post)).await {
                tracing::warn!(%error, "a daily puzzle's post was not noted");
            }
        };
        join_all(due.iter().map(serve)).await;
    }
}

/// After an outage only the latest day is posted. Its nonce makes a second attempt harmless.
async fn serve(bot: &Bot, post: &DailyPost) -> Result<(), StoreError> {
    let (store, now) = (&bot.store, bot.clock.now());
    let next = post.schedule.next_after(now);
    let Some(day) = post.schedule.day_at(now).filter(|&day| day > post.last_day) else {
        return daily::reschedule(store, post, post.last_day, next).await;
    };
    let of_admin = Language::of(&post.schedule.language);
    let language = of_admin
        .scope(languages::public_in(bot, Some(post.server)))
        .await;
    let outcome = match bot.matches.health.is_connected(Some(post.server)) {
        true => timeout(LONGEST_ATTEMPT, language.scope(deliver(bot, post, day)))
            .await
            .ok()
            .and_then(Result::ok),
        false => None,
    };
    match outcome {
        Some(Outcome::Refused(ApiError::ChannelGone)) => {
            daily::reschedule(store, post, day, None).await
        }
        Some(_) => daily::reschedule(store, post, day, next).await,
        None => daily::reschedule(store, post, post.last_day, Some(now + MINUTE / 4)).await,
    }
}

async fn deliver(bot: &Bot, post: &DailyPost, day: Day) -> Result<Outcome, Error> {
    let board = board_at(&choosing::daily(day))
        .map_err(|_| StoreError::Unreadable("a daily puzzle".into()))?;
    let yesterday = daily::in_server(&bot.store, post.server, day.previous()).await?;
    let mut content = views::puzzle::daily(&board, &yesterday);
    content.file = picture(bot, &board).await?;
    let destination = Destination::Post(post.channel, format!("{:x}d{:x}", post.server.0, day.0));
    post_board(bot, &destination, &content, &Scene::of(&board.record)).await
}

/// Drawn once a language for all servers, and not in the pool that live boards use.
async fn picture(bot: &Bot, board: &PuzzleBoard) -> Result<File, Error> {
    let key = (board.progress.0, Language::current());
    if let Some(file) = bot.caches.daily_pictures.get(&key) {
        return Ok(file);
    }
    let (renderer, scene) = (bot.renderer, Scene::of(&board.record));
    let file = bot
        .workers
        .charts
        .run(Language::current().carried(move || content::draw(renderer, &scene)))
        .await??;
    bot.caches.daily_pictures.insert(key, file.clone());
    Ok(file)
}
