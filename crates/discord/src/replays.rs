//! Finding a game to replay, and drawing it.

use super::content::MessageContent;
use super::control::Replayed;
use super::interaction::{InteractionContext, Response};
use super::views::replay::{self, Source};
use super::{Bot, Error, views};
use crate::MatchView;
use hexroutes_matches::ids::PlayerId;
use hexroutes_service::players::profile::{self, Against, HistoryOf};
use hexroutes_service::queries::lists;
use hexroutes_words::board::caption;

impl From<&MatchView> for Source {
    fn from(game: &MatchView) -> Self {
        Self {
            id: Replayed::Match(game.id()),
            record: game.record().clone(),
            game: Some(game.clone()),
        }
    }
}

/// A pasted record, or a finished match of this server.
pub async fn find(
    bot: &Bot,
    interaction: &InteractionContext,
    id: Replayed,
) -> Result<Option<Source>, Error> {
    Ok(match id {
        Replayed::Pasted(paste) => bot.caches.pasted_records.get(paste).map(|record| Source {
            id,
            record,
            game: None,
        }),
        Replayed::Match(id) => {
            let game = bot.matches.get(interaction.key(id)).await?;
            game.filter(|game| game.server() == interaction.server && game.ending().is_some())
                .as_deref()
                .map(Source::from)
        }
    })
}

/// The GIF, or the stepper where files are barred.
pub async fn animate(
    bot: &Bot,
    interaction: &InteractionContext,
    source: &Source,
) -> Result<MessageContent, Error> {
    if !interaction.bot_can_attach() {
        return Ok(replay::stepper(source, 1));
    }
    let (renderer, record) = (bot.renderer, source.record.clone());
    let gif = bot
        .workers
        .renders
        .run(move || renderer.gif(&record, caption))
        .await??;
    Ok(replay::animation(source, gif))
}

/// Answers a press with the animation.
pub async fn show(
    bot: &Bot,
    interaction: &InteractionContext,
    id: Replayed,
) -> Result<Response, Error> {
    Ok(match find(bot, interaction, id).await? {
        Some(source) => Response::Private(animate(bot, interaction, &source).await?),
        None => Response::private(replay::GONE),
    })
}

pub async fn step(
    bot: &Bot,
    interaction: &InteractionContext,
    id: Replayed,
    shown: usize,
    tag: u8,
) -> Result<Response, Error> {
    Ok(match find(bot, interaction, id).await? {
        Some(source) if tag == replay::OPENS_STEPPER => {
            Response::Private(replay::stepper(&source, shown))
        }
        Some(source) => Response::Update(replay::stepper(&source, shown)),
        None => Response::private(replay::GONE),
    })
}

/// The asker's finished matches in this server, newest first.
pub async fn finished(
    bot: &Bot,
    interaction: &InteractionContext,
    rival: Option<PlayerId>,
    skip: u32,
    take: u32,
) -> Result<Vec<MatchView>, Error> {
    let against = rival.map(|rival| {
        if rival == bot.identity.user {
            Against::Computer
        } else {
            Against::Person(rival)
        }
    });
    let of = HistoryOf {
        server: interaction.server,
        player: interaction.player,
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
    interaction: &InteractionContext,
    rival: Option<PlayerId>,
    page: u32,
) -> Result<MessageContent, Error> {
    const PAGE: u32 = views::lists::HISTORY_PAGE;
    let page = page.min(u32::MAX / PAGE - 2);
    let matches = finished(bot, interaction, rival, page * PAGE, PAGE + 1).await?;
    Ok(views::lists::history(
        interaction.player,
        rival,
        page,
        &matches,
    ))
}
