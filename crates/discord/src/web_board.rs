//! Discord's side of the web board: handing out links, and doing in chat what a page asks for.

use hexroutes_game::Record;
use hexroutes_game::scene::Scene;
use hexroutes_matches::ids::RequestId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Challenge, Refusal, Request};
use hexroutes_service::links::{self, Grant, Subject};
use hexroutes_service::queries::servers;
use hexroutes_service::store::StoreError;
use hexroutes_service::{Place, View};
use hexroutes_words::Language;
use hexroutes_words::{Message, board, message, names};
use serenity::all::{ButtonStyle, CreateButton};

use crate::content::MessageContent;
use crate::control::{self, Control, Replayed, TournamentPress};
use crate::delivery::{self, Destination, Outcome};
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::{Audience, Messages, Report};
use crate::views::markup;
use crate::{Bot, Error, MatchView, Tournament, Verdict, languages, replays};

/// Adds the button that asks for a link, if the web board is on.
pub fn offered(bot: &Bot, content: MessageContent, control: &Control) -> MessageContent {
    let label = match control {
        Control::Tournament(..) => message!("button-live-boards"),
        Control::Analyse(_) => message!("button-analyse"),
        _ => message!("button-open-board"),
    };
    match bot.web_url {
        Some(_) => content.and_button(control.button(label, ButtonStyle::Secondary)),
        None => content,
    }
}

/// The same under a tournament's standings, once it has begun.
pub fn offered_for(bot: &Bot, content: MessageContent, tournament: &Tournament) -> MessageContent {
    let control = Control::Tournament(tournament.id(), TournamentPress::LiveBoards);
    match tournament.has_begun() {
        true => offered(bot, content, &control),
        false => content,
    }
}

pub async fn open_match(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<Response, InteractionError> {
    let plays = game.seat_of(interaction.player).is_some();
    if !plays && game.is_between_strangers() {
        return Err(InteractionError::refused(message!("link-players-only")));
    }
    if !interaction.plays_in_or_sees(bot, game) {
        return Err(InteractionError::refused(message!("link-cannot-see")));
    }
    let warning = match plays {
        true => message!("link-player"),
        false => message!("link-viewer"),
    };
    answer_with_link(bot, interaction, Subject::Match(game.key()), warning).await
}

pub async fn open_tournament(
    bot: &Bot,
    interaction: &InteractionContext,
    tournament: &Tournament,
) -> Result<Response, InteractionError> {
    if !interaction.sees_channel(bot, tournament.channel, Audience::Channel) {
        return Err(InteractionError::refused(message!("link-cannot-see")));
    }
    let subject = Subject::Tournament(tournament.id());
    answer_with_link(bot, interaction, subject, message!("link-viewer")).await
}

pub async fn open_puzzles(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Response, InteractionError> {
    let subject = Subject::Puzzles;
    answer_with_link(bot, interaction, subject, message!("link-viewer")).await
}

/// Whoever sees a replay may study its turns, so the link holds those and no names.
pub async fn open_replay(
    bot: &Bot,
    interaction: &InteractionContext,
    id: Replayed,
) -> Result<Response, InteractionError> {
    let subject = Subject::Record(replays::find(bot, interaction, id).await?.record);
    answer_with_link(bot, interaction, subject, message!("link-viewer")).await
}

async fn answer_with_link(
    bot: &Bot,
    interaction: &InteractionContext,
    subject: Subject,
    warning: Message,
) -> Result<Response, InteractionError> {
    let Some(root) = &bot.web_url else {
        return Err(InteractionError::refused(message!("link-off")));
    };
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let grant = Grant {
        player: interaction.player,
        subject,
        place: interaction.place(),
        posts_until: match interaction.may_write {
            true => bot.clock.now() + links::POSTING_LIFE,
            false => Timestamp::AT_ONCE,
        },
    };
    let url = links::address(
        root,
        Some(Language::current().code()),
        &bot.links.issue(&grant).await?,
    );
    let life = message!("link-life", time = names::duration(links::LIFE));
    let button = CreateButton::new_link(url).label(message!("button-open-board"));
    let content = MessageContent::new(markup::lines([warning, life]));
    Ok(Response::Private(content.rows(control::rows([button]))))
}

impl Bot {
    /// Posts the challenge to a rematch where `earlier` was played.
    pub async fn offer_rematch(
        &self,
        request: RequestId,
        mut challenge: Challenge,
        earlier: &MatchView,
    ) -> Result<Verdict, StoreError> {
        let (server, channel) = (earlier.server(), earlier.channel());
        let audience = earlier.view().audience;
        let parent = match audience {
            Audience::ThreadOf(parent) => Some(parent),
            Audience::Channel | Audience::Private => None,
        };
        let settings = servers::settings(&self.store, server).await?;
        let is_busy = self.matches.stored_in(channel).await?.is_some();
        let has_threads = audience == Audience::Channel;
        if !settings.allows(channel, parent) || is_busy && !has_threads {
            return Ok(Verdict::Refused(Refusal::ChannelBusy, None));
        }
        challenge.terms.thread = has_threads && (settings.threads || is_busy);
        let messages = Messages::new(
            audience,
            challenge.terms,
            languages::public(&settings),
            self.clock.now(),
        );
        let view = View::new(Place { server, channel }, messages);
        self.challenges.make(request, challenge, vec![view]).await
    }

    pub async fn accept_rematch(
        &self,
        request: Request,
        offer: &MatchView,
    ) -> Result<Verdict, StoreError> {
        let is_busy = self.matches.stored_in(offer.channel()).await?.is_some();
        let report = Report::Accepted {
            in_thread: offer.terms().thread
                || is_busy && offer.view().audience == Audience::Channel,
            is_redrawn: false,
        };
        self.challenges.accept(offer, request, &report).await
    }

    /// Posts a record's last position, with a link to it. Returns whether Discord took it.
    pub async fn post_position(
        &self,
        request: RequestId,
        by: &Grant,
        record: &Record,
        url: &str,
    ) -> Result<bool, Error> {
        let scene = Scene::of(record);
        let (player, channel) = (by.player, by.place.channel);
        let language = languages::public_in(self, by.place.server).await;
        let picture = language.within(|| {
            let (player, status) = (markup::mention(player), board::status(&scene));
            let button = CreateButton::new_link(url).label(message!("button-analyse"));
            MessageContent::new(message!("position-shared", player, status))
                .rows(control::rows([button]))
                .board(scene.clone())
        });
        let destination = Destination::Post(channel, format!("{:x}p", request.0));
        let outcome = delivery::post_board(self, &destination, &picture, &scene).await?;
        Ok(matches!(outcome, Outcome::Accepted(..)))
    }
}
