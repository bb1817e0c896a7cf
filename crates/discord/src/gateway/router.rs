//! Handing each event to its handler, after the earlier events that it depends on.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_matches::ids::{ChannelId, PlayerId, RequestId, ServerId};
use hexroutes_matches::time::{SECOND, Timestamp};
use hexroutes_service::health::{Scope, ShardHandle};
use hexroutes_service::store::StoreError;
use serde_json::Value;
use serenity::all::{self as api, Interaction, Message};
use tokio::time::{sleep, timeout};

use super::events::{Event, PlaceEvent};
use super::framework::Framework;
use super::places;
use crate::{Bot, Error, buttons, chat, languages, names};

/// A player's event waits no longer for its turn, so that it can still be answered in time.
const LONGEST_TURN_WAIT: Duration = SECOND;
/// A handler that takes longer is stuck on a silent connection to the database.
const LONGEST_ATTEMPT: Duration = Duration::from_secs(30);
/// How often a place event may fail while the database is otherwise working.
const PLACE_TRIES: u32 = 3;

#[derive(Clone)]
pub struct EventRouter {
    pub bot: Arc<Bot>,
    pub framework: Arc<Framework>,
    pub shard: u32,
    pub health: ShardHandle,
}

fn server(guild: Option<api::GuildId>) -> Option<ServerId> {
    guild.map(|id| ServerId(id.into()))
}

impl EventRouter {
    /// It never waits, so no handler can hold up the connection.
    pub fn route(&self, name: &str, data: Value) {
        match Event::decode(name, data) {
            Ok(Some(Event::Interaction(interaction))) => self.interaction(*interaction),
            Ok(Some(Event::Message(message))) => {
                self.message(RequestId(message.id.into()), message)
            }
            Ok(Some(Event::MessageEdited(edit))) => {
                if let Some(date) = edit.date() {
                    self.note_date(edit.guild_id, date);
                    if let Some(message) = edit.message {
                        self.message(RequestId(message.id.into()).edited_at(date), message);
                    }
                }
            }
            Ok(Some(Event::Place(event))) => self.place(name.to_owned(), event),
            Ok(None) => {}
            Err(error) => tracing::error!(event = name, %error, "an event could not be decoded"),
        }
    }

    fn note_date(&self, server: Option<ServerId>, date: Timestamp) {
        self.bot.clock.observe(date);
        self.health.event_read(server, date);
    }

    fn interaction(&self, interaction: Interaction) {
        let request = RequestId(interaction.id().into());
        let (guild, channel, user, locale) = match &interaction {
            Interaction::Command(sent) => (
                sent.guild_id,
                Some(sent.channel_id),
                &sent.user,
                &sent.locale,
            ),
            Interaction::Component(sent) => (
                sent.guild_id,
                Some(sent.channel_id),
                &sent.user,
                &sent.locale,
            ),
            // poise answers it directly, without the pacer.
            Interaction::Autocomplete(_) if self.bot.rest.is_blocked() => return,
            Interaction::Autocomplete(sent) => (sent.guild_id, None, &sent.user, &sent.locale),
            _ => return,
        };
        let (player, locale) = (PlayerId(user.id.into()), locale.clone());
        names::observe(&self.bot, &interaction);
        let turn_wait = match &interaction {
            Interaction::Component(press) if buttons::is_speed_tap(press) => Duration::ZERO,
            _ => LONGEST_TURN_WAIT,
        };
        let (bot, framework) = (Arc::clone(&self.bot), Arc::clone(&self.framework));
        self.spawn_request(request, server(guild), channel, turn_wait, async move {
            let language = languages::of_client(&bot, player, &locale).await;
            match interaction {
                Interaction::Component(press) => {
                    language.scope(Box::pin(buttons::press(&bot, &press))).await
                }
                command => {
                    language
                        .scope(Box::pin(framework.run_command(&bot, command)))
                        .await
                }
            }
        });
    }

    fn message(&self, request: RequestId, message: Box<Message>) {
        let server = server(message.guild_id);
        let channel = (!message.author.bot).then_some(message.channel_id);
        let bot = Arc::clone(&self.bot);
        self.spawn_request(request, server, channel, LONGEST_TURN_WAIT, async move {
            if let Err(error) = Box::pin(chat::handle(&bot, &message, request)).await {
                tracing::error!(channel = %message.channel_id, %error, "a message was not handled");
            }
        });
    }

    /// `may_change` is the channel whose match the request could change. Without one, it takes no
    /// place in the order.
    fn spawn_request(
        &self,
        request: RequestId,
        server: Option<ServerId>,
        may_change: Option<api::ChannelId>,
        turn_wait: Duration,
        handler: impl Future<Output = ()> + Send + 'static,
    ) {
        let bot = &self.bot;
        if !bot
            .caches
            .seen_requests
            .entry(request)
            .or_default()
            .is_fresh()
        {
            return;
        }
        let scope = may_change.map(|channel| Scope::Channel(server, ChannelId(channel.into())));
        let place = scope.map(|scope| self.health.order.join(scope));
        self.note_date(server, request.sent_at());
        bot.tasks.spawn(async move {
            match place {
                Some((ticket, turn)) => {
                    timeout(turn_wait, turn).await.ok();
                    ticket.hold_during(handler).await;
                }
                None => handler.await,
            }
        });
    }

    fn place(&self, name: String, event: PlaceEvent) {
        self.bot.caches.guilds.update(&event);
        let Some(scope) = places::scope(&event) else {
            return;
        };
        let (ticket, turn) = self.health.order.join(scope);
        let router = self.clone();
        self.bot.tasks.spawn(async move {
            turn.await;
            if let Err(error) = router.apply(&event).await {
                tracing::error!(event = name, ?scope, %error, "an event was not handled");
            }
            drop(ticket);
        });
    }

    /// Discord sends an event only once, so it is tried until the database is back.
    async fn apply(&self, event: &PlaceEvent) -> Result<(), Error> {
        let bot = &self.bot;
        let mut tries_left = PLACE_TRIES;
        loop {
            let attempt = Box::pin(places::react(bot, self.shard, event));
            let result = match timeout(LONGEST_ATTEMPT, attempt).await {
                Ok(result) => result,
                Err(elapsed) => Err(StoreError::from(elapsed).into()),
            };
            let may_pass = matches!(
                result,
                Err(Error::Store(
                    StoreError::Database(_) | StoreError::TimedOut(_)
                ))
            );
            if !bot.matches.health.lacks_database() {
                tries_left -= 1;
            }
            if !may_pass || tries_left == 0 || bot.tasks.is_closed() {
                return result;
            }
            sleep(SECOND).await;
        }
    }
}
