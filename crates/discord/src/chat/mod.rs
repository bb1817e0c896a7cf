//! What people say to the bot: a reply, a mention, a DM, or bare text where allowed.

mod target;

use hexroutes_game::typed::TypedMove;
use hexroutes_matches::ids::{ChannelId, MessageId, PlayerId, RequestId, ServerId};
use hexroutes_matches::{Action, Refusal, Request, Seat};
use hexroutes_service::players::settings;
use hexroutes_words::{Language, message};
use serenity::all::{Message, MessageFlags};

use crate::content::MessageContent;
use crate::interaction::apology;
use crate::messages::{BoardStyle, Posted};
use crate::rest::{Call, Lane};
use crate::typing::{self, Reading};
use crate::{
    Bot, Error, MatchView, SendError, Verdict, delivery, languages, picking, plays, views,
};

/// How plainly a message is meant for the bot.
#[derive(Clone, Copy, PartialEq)]
enum Address {
    /// Bare text, which is more likely meant for people.
    Nobody,
    /// A reply to a message of ours, which may still be meant for the rival.
    Reply,
    /// A mention or a DM.
    Bot,
}

struct Heard<'a> {
    bot: &'a Bot,
    message: &'a Message,
    /// Dates the message, or its edit.
    request: RequestId,
    player: PlayerId,
    channel: ChannelId,
    /// The message of ours that it replies to.
    quoted: Option<&'a Message>,
    address: Address,
}

/// `request` is the message's own id, or for an edit one that is dated by the edit.
pub async fn handle(bot: &Bot, message: &Message, request: RequestId) -> Result<(), Error> {
    let heard = Heard::new(bot, message, request);
    if !heard.is_edit() {
        heard.count_under_speed_board().await;
    }
    if message.author.bot || heard.address == Address::Nobody && !bot.reads_messages {
        return Ok(());
    }
    let reading = typing::read(&message.content);
    let is_for_us = match (&reading, heard.address) {
        (Reading::Move(_), _) => true,
        (Reading::Courtesy, _) | (_, Address::Nobody) => false,
        (Reading::Doubtful(_) | Reading::Garbled, _) => true,
        _ if heard.is_edit() => false,
        (Reading::Talk, address) => address == Address::Bot,
        (Reading::Word(_) | Reading::Empty, _) => true,
    };
    if !is_for_us {
        return Ok(());
    }
    // A reply would cost more than the message did, so a flood gets none.
    let Ok(_permit) = bot.limits.admit_interaction(heard.player).await else {
        return Ok(());
    };
    match reading {
        Reading::Move(_) | Reading::Doubtful(_) | Reading::Garbled => {
            heard.take_turn(reading).await
        }
        Reading::Word(ref word) if word == "swap" => heard.take_turn(reading).await,
        _ => heard.language().await.scope(answer(&heard, reading)).await,
    }
}

/// Answers what is not a move.
async fn answer(heard: &Heard<'_>, reading: Reading) -> Result<(), Error> {
    match reading {
        Reading::Word(word) => match views::chat::answer_to(&word) {
            Some(answer) => heard.reply(answer).await,
            None => heard.introduce().await,
        },
        Reading::Empty if heard.is_hidden() => heard.explain_hidden().await,
        Reading::Empty if heard.address == Address::Bot && heard.message.guild_id.is_some() => {
            heard.reply(views::help::help()).await
        }
        _ => heard.introduce().await,
    }
}

impl<'a> Heard<'a> {
    fn new(bot: &'a Bot, message: &'a Message, request: RequestId) -> Self {
        let user = bot.identity.user;
        let replied_to = message.referenced_message.as_deref();
        let quoted = replied_to.filter(|to| to.author.id.get() == user.0.get());
        // A reply's ping counts among its mentions, so only the text tells the two apart.
        let is_named = [format!("<@{user}>"), format!("<@!{user}>")]
            .iter()
            .any(|mention| message.content.contains(mention));
        let is_own_role = |&role| {
            let server = message.guild_id.map(|id| ServerId(id.into()));
            server.is_some_and(|server| bot.caches.guilds.bot_of_role(server, role) == Some(user))
        };
        let address = if is_named
            || message.guild_id.is_none()
            || message.mention_roles.iter().any(is_own_role)
        {
            Address::Bot
        } else if quoted.is_some() || message.mentions_user_id(user.0) {
            Address::Reply
        } else {
            Address::Nobody
        };
        Self {
            bot,
            message,
            request,
            player: PlayerId(message.author.id.into()),
            channel: ChannelId(message.channel_id.into()),
            quoted,
            address,
        }
    }

    fn id(&self) -> RequestId {
        RequestId(self.message.id.into())
    }

    fn is_edit(&self) -> bool {
        self.request != self.id()
    }

    /// For a reply that does not stand among a match's boards.
    async fn language(&self) -> Language {
        let own = languages::of_person(self.bot, self.player).await;
        let server = self.message.guild_id.map(|id| ServerId(id.into()));
        own.scope(languages::public_in(self.bot, server)).await
    }

    /// Whether Discord has withheld the text.
    fn is_hidden(&self) -> bool {
        !self.bot.reads_messages
            && self.message.content.is_empty()
            && self.message.attachments.is_empty()
            && self.message.sticker_items.is_empty()
            && self.message.guild_id.is_some()
    }

    /// Counts the messages that push a speed board up the screen.
    async fn count_under_speed_board(&self) {
        let (bot, message) = (self.bot, self.message);
        let is_board = self.player == bot.identity.user
            && !message.components.is_empty()
            && message.referenced_message.is_none();
        let is_private =
            (message.flags).is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        if !is_board
            && !is_private
            && let Some(game) = bot.matches.cached(self.channel).await
            && BoardStyle::of(&game).is_live()
        {
            let count = bot.caches.chatter.entry(self.channel);
            count.and_upsert_with(|count| count.map_or(1, |count| count.value() + 1));
        }
    }

    /// Plays what is certain, and asks about or explains the rest. From anyone but the mover, what
    /// is not certain is taken for talk.
    async fn take_turn(&self, reading: Reading) -> Result<(), Error> {
        let found = target::find(self.bot, self.message, self.quoted).await;
        let language = match found.as_deref() {
            Ok([game]) if self.message.guild_id.is_some() && game.channel() == self.channel => {
                game.view().language()
            }
            _ => self.language().await,
        };
        match found {
            Ok(found) => language.scope(self.take_turn_among(&found, reading)).await,
            Err(error) if self.address == Address::Nobody => Err(error),
            Err(error) => language.scope(self.apologise(error)).await,
        }
    }

    async fn take_turn_among(&self, games: &[MatchView], reading: Reading) -> Result<(), Error> {
        match (games, &reading) {
            ([only], _) => self.take_turn_in(only, reading).await,
            ([_, _, ..], Reading::Move(typed) | Reading::Doubtful(typed)) => {
                let question = picking::ask_where_to_play(self.bot, self.player, games, typed);
                self.reply(question.await?).await
            }
            _ => self.reply_if_asked(self.no_match()).await,
        }
    }

    async fn take_turn_in(&self, game: &MatchView, reading: Reading) -> Result<(), Error> {
        let Some(seat) = game.seat_of(self.player) else {
            return self
                .reply_if_asked(self.why(Refusal::NotAPlayer, game))
                .await;
        };
        let may_move = game.require_turn_of(self.player, None);
        // Otherwise tidying an old message would play its move again.
        if self.is_edit() && self.id().sent_at() <= game.turn_opened_at() {
            if may_move.is_ok() && self.address != Address::Nobody {
                return self.say(message!("chat-old-edit")).await;
            }
            return Ok(());
        }
        // The message may already have been played in another match.
        let is_unsure = self.is_edit() && target::is_inferred(self.message, self.quoted);
        match (reading, may_move) {
            (Reading::Move(typed), Ok(_)) if is_unsure => self.ask(game, &typed).await,
            (Reading::Move(typed), _) => self.play(game, seat, Action::Move(typed)).await,
            (Reading::Word(_), _) if !is_unsure && !self.message.content.contains('?') => {
                self.play(game, seat, Action::Swap).await
            }
            (_, Err(refusal)) => self.reply_if_asked(self.why(refusal, game)).await,
            (Reading::Doubtful(typed), Ok(_)) => self.ask(game, &typed).await,
            (_, Ok(_)) => {
                let reason = views::move_error::not_a_move(game, seat);
                self.say(self.about(game, reason)).await
            }
        }
    }

    async fn play(&self, game: &MatchView, seat: Seat, action: Action) -> Result<(), Error> {
        let request = Request {
            id: self.id(),
            sent_at: self.request.sent_at(),
            player: self.player,
            turn: None,
            action,
        };
        let is_addressed = self.address != Address::Nobody;
        match plays::submit(self.bot, game.key(), &request, None).await {
            // The next board goes up elsewhere, so nothing here would show it.
            Ok(Verdict::Done(game)) if game.channel() != self.channel => {
                self.reply(views::chat::played_elsewhere(&game, self.player))
                    .await
            }
            Ok(Verdict::Done(_) | Verdict::Refused(Refusal::Repeated, _)) => Ok(()),
            Ok(Verdict::Refused(Refusal::NotYourTurn | Refusal::SentEarly, _)) if !is_addressed => {
                Ok(())
            }
            Ok(Verdict::Refused(refusal, Some(game))) => self.say(self.why(refusal, &game)).await,
            Ok(Verdict::Refused(refusal, None)) => {
                self.say(views::refusal::explain(refusal, None, self.player))
                    .await
            }
            Err(error) if is_addressed || game.waits_for(seat) => self.apologise(error).await,
            Err(error) => Err(error),
        }
    }

    async fn ask(&self, game: &MatchView, typed: &TypedMove) -> Result<(), Error> {
        match typed.fit(game.position()) {
            Ok(steps) => {
                let mut question = views::confirm::play(game, self.player, &steps);
                question.text = self.about(game, question.text);
                self.reply(question).await
            }
            Err(error) => self.say(self.why(Refusal::MoveError(error), game)).await,
        }
    }

    fn why(&self, refusal: Refusal, game: &MatchView) -> String {
        self.about(
            game,
            views::refusal::explain(refusal, Some(game), self.player),
        )
    }

    /// Its link takes a reply to this answer to the same match.
    fn about(&self, game: &MatchView, answer: impl Into<String>) -> String {
        views::naming::about_if_elsewhere(game, self.channel, answer)
    }

    fn no_match(&self) -> String {
        match self.message.guild_id {
            Some(_) => views::refusal::no_match_here(None).into(),
            None => message!("chat-no-match-in-dm").into(),
        }
    }

    async fn introduce(&self) -> Result<(), Error> {
        self.reply_if_asked(message!("chat-not-understood").into())
            .await
    }

    async fn apologise(&self, error: Error) -> Result<(), Error> {
        tracing::error!(channel = %self.channel, %error, "a move in chat failed");
        self.say(apology(self.bot, &error)).await
    }

    /// A player who replies with the ping off may only be chatting, so they are told once.
    async fn explain_hidden(&self) -> Result<(), Error> {
        if self.address == Address::Bot {
            return self
                .reply(views::chat::role_was_mentioned(self.bot.identity.user))
                .await;
        }
        let (store, player) = (&self.bot.store, self.player);
        let game = self.bot.matches.in_channel(self.channel).await?;
        if game.is_none_or(|game| game.seat_of(player).is_none())
            || (settings::load(store, player).await?).knows_about_blank_replies
        {
            return Ok(());
        }
        let (before, _) = settings::update(store, player, |own| {
            own.knows_about_blank_replies = true;
        })
        .await?;
        if before.knows_about_blank_replies {
            return Ok(());
        }
        self.say(views::notices::BLANK_REPLY).await
    }

    /// For an answer that would be noise to someone who was talking to other people.
    async fn reply_if_asked(&self, text: String) -> Result<(), Error> {
        match self.address {
            Address::Bot => self.say(text).await,
            Address::Reply | Address::Nobody => Ok(()),
        }
    }

    async fn say(&self, text: impl Into<String>) -> Result<(), Error> {
        self.reply(MessageContent::new(text)).await
    }

    /// Chat has no private responses, so this is an ordinary reply that pings nobody. It uses the
    /// rate limit that boards need, so past the person's quota it is left out.
    async fn reply(&self, content: MessageContent) -> Result<(), Error> {
        let (bot, call) = (self.bot, Call::post_in(self.channel));
        if bot.limits.spend_request(self.player).is_err() {
            return Ok(());
        }
        let plain = content.into_payload(bot).await?;
        let plain = plain.once(format!("r{}", self.request));
        let quoting = plain.clone().replying_to(MessageId(self.message.id.into()));
        let sent = match bot
            .rest
            .persist(Lane::Background, call, quoting.into())
            .await
        {
            // Quoting takes Read Message History, which the channel may withhold.
            Err(SendError::Denied(_)) => {
                bot.rest
                    .persist(Lane::Background, call, plain.into())
                    .await?
            }
            sent => sent?,
        };
        let message = MessageId(sent.message_id()?.into());
        self.replace_last_reply(message).await;
        Ok(())
    }

    /// Under a speed board each person has one reply, so that they do not bury it.
    async fn replace_last_reply(&self, reply: MessageId) {
        let (bot, channel) = (self.bot, self.channel);
        let game = bot.matches.cached(channel).await;
        let Some(game) = game.filter(|game| BoardStyle::of(game).is_live()) else {
            return;
        };
        let entry = bot.caches.latest_replies.entry((game.id(), self.player));
        entry.and_upsert_with(|other| {
            let Some(other) = other.map(moka::Entry::into_value) else {
                return reply;
            };
            // Discord may confirm replies out of order, and gives a repeated one its old id.
            if other != reply {
                let message = other.min(reply);
                delivery::remove_message(bot, Posted { channel, message });
            }
            other.max(reply)
        });
    }
}
