//! Whose language a message is in.

use std::time::Duration;

use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_service::players::settings::{self, Settings};
use hexroutes_service::queries::servers::{self, ServerSettings};
use hexroutes_service::store::{DB_TIMEOUT, within};
use hexroutes_words::Language;
use moka::sync::Cache;

use crate::Bot;

/// A slow database costs an answer its language, and not its place in time.
const READ_WAIT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Default)]
pub struct Known {
    chosen: Option<Language>,
    seen: Language,
}

/// People's languages. A choice that was made through another process takes this long to arrive.
pub fn cache() -> Cache<PlayerId, Known> {
    Cache::builder()
        .time_to_live(Duration::from_mins(5))
        .max_capacity(50_000)
        .build()
}

impl Known {
    fn of(settings: &Settings) -> Self {
        Self {
            chosen: settings.language.as_deref().map(Language::of),
            seen: settings
                .seen_language
                .as_deref()
                .map(Language::of)
                .unwrap_or_default(),
        }
    }

    fn preferred(self) -> Language {
        self.chosen.unwrap_or(self.seen)
    }
}

/// Their setting, or else their client's language when it was last seen.
pub fn in_settings(settings: &Settings) -> Language {
    Known::of(settings).preferred()
}

async fn known(bot: &Bot, player: PlayerId) -> Option<Known> {
    if let Some(known) = bot.caches.languages.get(&player) {
        return Some(known);
    }
    let known = Known::of(
        &within(READ_WAIT, settings::load(&bot.store, player))
            .await
            .ok()?,
    );
    bot.caches.languages.insert(player, known);
    Some(known)
}

/// For an alert or a chat message, which come with no locale.
pub async fn of_person(bot: &Bot, player: PlayerId) -> Language {
    known(bot, player).await.unwrap_or_default().preferred()
}

/// For the answer to an interaction. Its locale is stored if it is news.
pub async fn of_client(bot: &Bot, player: PlayerId, locale: &str) -> Language {
    let seen = Language::of(locale);
    let Some(known) = known(bot, player).await else {
        return seen;
    };
    let latest = Known { seen, ..known };
    if known.seen != seen {
        bot.caches.languages.insert(player, latest);
        let code = (seen != Language::ENGLISH).then(|| seen.code().to_owned());
        let (store, cache) = (bot.store.clone(), bot.caches.languages.clone());
        bot.tasks.spawn(async move {
            let save = settings::update(&store, player, |own| own.seen_language = code);
            if within(DB_TIMEOUT, save).await.is_err() {
                cache.invalidate(&player);
            }
        });
    }
    latest.preferred()
}

/// For something public that the current language's speaker starts.
pub fn public(server: &ServerSettings) -> Language {
    server
        .language
        .as_deref()
        .map_or_else(Language::current, Language::of)
}

/// The same, where the server's settings have not been read.
pub async fn public_in(bot: &Bot, server: Option<ServerId>) -> Language {
    public(
        &within(READ_WAIT, servers::settings(&bot.store, server))
            .await
            .unwrap_or_default(),
    )
}
