//! Finding a game to replay, and drawing it.

use hexroutes_game::{Record, RecordError};
use hexroutes_matches::ids::{MatchId, PlayerId};
use hexroutes_service::players::profile::{self, Against, HistoryOf};
use hexroutes_words::Language;
use hexroutes_words::board::caption;
use serenity::all::Attachment;

use crate::content::MessageContent;
use crate::control::{Control, Replayed};
use crate::interaction::{InteractionContext, InteractionError};
use crate::names::Names;
use crate::picking::{self, Named};
use crate::views::naming::MAX_CHOICES;
use crate::views::replay::{self as view, Source};
use crate::{Bot, MatchView, typing, views, web_board};

impl From<&MatchView> for Source {
    fn from(game: &MatchView) -> Self {
        Self {
            id: Replayed::Match(game.id()),
            record: game.record().clone(),
            game: Some(game.clone()),
        }
    }
}

/// The game that a control names.
pub async fn find(
    bot: &Bot,
    interaction: &InteractionContext,
    id: Replayed,
) -> Result<Source, InteractionError> {
    let found = match id {
        Replayed::Pasted(paste) => bot.caches.pastes.get(paste).map(|record| Source {
            id,
            record,
            game: None,
        }),
        Replayed::Match(id) => ended_here(bot, interaction, id).await?,
    };
    found.ok_or_else(|| InteractionError::refused(view::GONE))
}

/// The person's last finished match in this server.
pub async fn latest(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Source, InteractionError> {
    match finished(bot, interaction, None, 0, 1).await?.first() {
        Some(game) => Ok(game.into()),
        None => Err(InteractionError::refused(view::NOTHING_TO_REPLAY)),
    }
}

/// The finished match that the `match` option names, if the person played in it or can see its
/// channel. That option comes first, so a record that is pasted after the command lands in it.
pub async fn named(
    bot: &Bot,
    interaction: &InteractionContext,
    typed: &str,
) -> Result<Source, InteractionError> {
    if looks_like_record(typed) {
        return pasted(bot, interaction, typed.into()).await;
    }
    let recent = finished(bot, interaction, None, 0, MAX_CHOICES as u32);
    let id = match picking::read(bot, interaction, typed, recent).await? {
        Named::Exactly(id) => Some(id),
        Named::Loosely(found) if found.len() > 1 => {
            return Err(picking::ask_which(&Control::PickReplay, &found));
        }
        Named::Loosely(found) => found.first().map(|label| label.id),
    };
    if let Some(id) = id
        && let Some(source) = ended_here(bot, interaction, id).await?
        && let Some(game) = &source.game
        && interaction.plays_in_or_sees(bot, game)
    {
        return Ok(source);
    }
    Err(InteractionError::refused(views::refusal::NOT_YOUR_MATCH))
}

/// Even a faulty record, so that its fault is what the person is told.
fn looks_like_record(text: &str) -> bool {
    let key = typing::search_key(text);
    let words: Vec<&str> = key.split(' ').collect();
    let is_setup = |pair: &[&str]| {
        pair[0].parse::<u8>().is_ok() && ["blueberry", "redington"].contains(&pair[1])
    };
    !text.contains('·') && (words.windows(2).any(is_setup) || key.matches("fleet ").count() > 1)
}

async fn ended_here(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
) -> Result<Option<Source>, InteractionError> {
    Ok(match interaction.find_match(bot, id).await? {
        // A player's DM has their games against strangers, and the results that they were told of.
        Some(game)
            if game.ending().is_some()
                && (game.server() == interaction.server || interaction.is_in_own_dm(&game)) =>
        {
            Some(Source::from(&game))
        }
        _ => None,
    })
}

/// Reads a record off the async threads, since it may have thousands of steps, and keeps it.
pub async fn pasted(
    bot: &Bot,
    interaction: &InteractionContext,
    bytes: Vec<u8>,
) -> Result<Source, InteractionError> {
    let (player, id) = (interaction.player, interaction.request);
    let read = move || Record::from_bytes(&bytes);
    let record = bot.workers.pictures.run(player, read).await?;
    let record = record.map_err(|error| InteractionError::refused(view::bad_record(&error)))?;
    bot.caches.pastes.insert(player, id, record.clone());
    Ok(Source {
        id: Replayed::Pasted(id),
        record,
        game: None,
    })
}

pub async fn attached(
    bot: &Bot,
    interaction: &InteractionContext,
    file: &Attachment,
) -> Result<Source, InteractionError> {
    if file.size as usize > Record::MAX_BYTES {
        let reason = view::bad_record(&RecordError::TooLong);
        return Err(InteractionError::refused(reason));
    }
    let _permit = bot.limits.admit_list(interaction.player).await?;
    match bot.rest.download(&file.url, Record::MAX_BYTES).await {
        Ok(bytes) => pasted(bot, interaction, bytes).await,
        Err(error) => {
            tracing::warn!(channel = %interaction.channel, %error, "a record was not downloaded");
            Err(InteractionError::refused(view::DOWNLOAD_FAILED))
        }
    }
}

/// The GIF, or the stepper where files are not allowed.
pub async fn animate(
    bot: &Bot,
    interaction: &InteractionContext,
    source: Source,
) -> Result<MessageContent, InteractionError> {
    if !interaction.bot_can_attach() {
        return Ok(stepper(bot, &source, 1));
    }
    let (renderer, analyse) = (bot.renderer, Control::Analyse(source.id));
    let draw = move || {
        renderer
            .gif_ending_on(&source.record, source.ending_off_the_board(), caption)
            .map(|gif| view::animation(&source, gif))
    };
    let animation = bot
        .workers
        .replays
        .run(interaction.player, Language::current().carried(draw))
        .await??;
    Ok(web_board::offered(bot, animation, &analyse))
}

pub fn stepper(bot: &Bot, source: &Source, shown: usize) -> MessageContent {
    web_board::offered(
        bot,
        view::stepper(source, shown),
        &Control::Analyse(source.id),
    )
}

/// The person's finished matches in this server, newest first.
pub async fn finished(
    bot: &Bot,
    interaction: &InteractionContext,
    rival: Option<PlayerId>,
    skip: u32,
    take: u32,
) -> Result<Vec<MatchView>, InteractionError> {
    let against = match rival {
        Some(rival) if rival == bot.identity.user => Some(Against::Computer),
        Some(rival) => Some(Against::Person(rival)),
        None => None,
    };
    let of = HistoryOf {
        server: interaction.server,
        player: interaction.player,
        against,
    };
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let ids = profile::history(&bot.store, of, skip, take).await?;
    bot.limits.charge_listed(interaction.player, ids.len());
    let finished = bot.matches.lists().by_ids(&ids).await?.into_iter();
    Ok(finished
        .map(|game| game.for_player(interaction.player))
        .collect())
}

pub async fn history_page(
    bot: &Bot,
    interaction: &InteractionContext,
    rival: Option<PlayerId>,
    page: u32,
) -> Result<MessageContent, InteractionError> {
    const PAGE: u32 = views::history::PAGE;
    let page = page.min(u32::MAX / PAGE - 2);
    let matches = finished(bot, interaction, rival, page * PAGE, PAGE + 1).await?;
    let names = Names::in_matches(bot, &matches).await?;
    Ok(views::history::page(
        interaction.player,
        rival,
        page,
        &matches,
        &names,
    ))
}

/// The game that a command's options name, or else the person's last.
pub async fn chosen(
    bot: &Bot,
    interaction: &InteractionContext,
    options: (Option<String>, Option<String>, Option<Attachment>),
) -> Result<Source, InteractionError> {
    match options {
        (None, None, None) => latest(bot, interaction).await,
        (Some(typed), None, None) => named(bot, interaction, &typed).await,
        (None, Some(text), None) => pasted(bot, interaction, text.into_bytes()).await,
        (None, None, Some(file)) => attached(bot, interaction, &file).await,
        _ => Err(InteractionError::refused(view::ONE_SOURCE_ONLY)),
    }
}
