//! Finding a game to replay, and drawing it.

use super::control::Replayed;
use super::interaction::{Answer, Asker};
use super::page::Page;
use super::views::replay::{self, Source};
use super::{Bot, Fault, views};
use crate::common::ids::PlayerId;
use crate::matches::Match;
use crate::matches::queries::lists;
use crate::players::profile::{self, Against, HistoryOf};
use hexroutes_render as render;

impl From<&Match> for Source {
    fn from(game: &Match) -> Self {
        Self {
            id: Replayed::Match(game.id),
            record: game.record.clone(),
            game: Some(game.clone()),
        }
    }
}

/// A pasted record, or a finished match of this server.
pub async fn find(bot: &Bot, asker: &Asker, id: Replayed) -> Result<Option<Source>, Fault> {
    Ok(match id {
        Replayed::Pasted(paste) => bot.memory.pasted_records.get(paste).map(|record| Source {
            id,
            record,
            game: None,
        }),
        Replayed::Match(id) => {
            let game = bot.matches.get(asker.key(id)).await?;
            game.filter(|game| game.server == asker.server && game.ending().is_some())
                .as_deref()
                .map(Source::from)
        }
    })
}

/// The GIF, or the stepper where files are barred.
pub async fn animate(bot: &Bot, asker: &Asker, source: &Source) -> Result<Page, Fault> {
    if !asker.bot_can_attach() {
        return Ok(replay::stepper(source, 1));
    }
    let record = source.record.clone();
    let gif = bot
        .workers
        .renders
        .run(move || render::gif(&record))
        .await??;
    Ok(replay::animation(source, gif))
}

/// Answers a press with the animation.
pub async fn show(bot: &Bot, asker: &Asker, id: Replayed) -> Result<Answer, Fault> {
    Ok(match find(bot, asker, id).await? {
        Some(source) => Answer::Private(animate(bot, asker, &source).await?),
        None => Answer::private(replay::GONE),
    })
}

pub async fn step(
    bot: &Bot,
    asker: &Asker,
    id: Replayed,
    shown: usize,
    tag: u8,
) -> Result<Answer, Fault> {
    Ok(match find(bot, asker, id).await? {
        Some(source) if tag == replay::OPENS_STEPPER => {
            Answer::Private(replay::stepper(&source, shown))
        }
        Some(source) => Answer::Update(replay::stepper(&source, shown)),
        None => Answer::private(replay::GONE),
    })
}

/// The asker's finished matches in this server, newest first.
pub async fn finished(
    bot: &Bot,
    asker: &Asker,
    rival: Option<PlayerId>,
    skip: u32,
    take: u32,
) -> Result<Vec<Match>, Fault> {
    let against = rival.map(|rival| {
        if rival == bot.identity.user {
            Against::Computer
        } else {
            Against::Person(rival)
        }
    });
    let of = HistoryOf {
        server: asker.server,
        player: asker.player,
        against,
    };
    Ok(lists::by_ids(
        &bot.store,
        &profile::history(&bot.store, of, skip, take).await?,
    )
    .await?)
}

pub async fn history_page(
    bot: &Bot,
    asker: &Asker,
    rival: Option<PlayerId>,
    page: u32,
) -> Result<Page, Fault> {
    const PAGE: u32 = views::lists::HISTORY_PAGE;
    let page = page.min(u32::MAX / PAGE - 2);
    let matches = finished(bot, asker, rival, page * PAGE, PAGE + 1).await?;
    Ok(views::lists::history(asker.player, rival, page, &matches))
}
