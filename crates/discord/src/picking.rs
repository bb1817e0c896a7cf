//! The one way that a command or a typed move finds the match that is meant.

use std::cmp::Reverse;

use hexroutes_game::typed::TypedMove;
use hexroutes_matches::Refusal;
use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, ServerId};
use hexroutes_service::players::settings::{self, Alerts};
use hexroutes_words::message;

use crate::content::MessageContent;
use crate::control::{Control, Press};
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::{Audience, BoardStyle};
use crate::names::Names;
use crate::typing::search_key;
use crate::views::naming::{self, Label, Whereabouts};
use crate::{Bot, Error, MatchView, views};

/// A channel is named only to someone who plays there or can see it.
pub async fn labels(
    bot: &Bot,
    interaction: &InteractionContext,
    matches: &[MatchView],
) -> Result<Vec<Label>, Error> {
    let names = Names::in_matches(bot, matches).await?;
    let label = |game| {
        let place = if interaction.plays_in_or_sees(bot, game) {
            whereabouts(bot, game, interaction.server)
        } else {
            Whereabouts::default()
        };
        naming::label(game, interaction.player, &names, &place)
    };
    Ok(matches.iter().map(label).collect())
}

fn whereabouts(bot: &Bot, game: &MatchView, read_in: Option<ServerId>) -> Whereabouts {
    let Some(server) = game.server() else {
        return Whereabouts::default();
    };
    let (channel, is_thread) = match game.view().audience {
        Audience::ThreadOf(parent) => (parent, true),
        Audience::Channel | Audience::Private => (game.channel(), false),
    };
    let guilds = &bot.caches.guilds;
    Whereabouts {
        channel: guilds.channel_name(server, channel),
        is_thread,
        server: match read_in {
            Some(here) if here == server => None,
            _ => guilds.server_name(server),
        },
    }
}

/// The labels that the text may mean: the one whose code it holds, or those with all its words.
pub fn narrow<'a>(labels: &'a [Label], typed: &str) -> Vec<&'a Label> {
    let those = |fits: &dyn Fn(&Label) -> bool| -> Vec<&Label> {
        labels.iter().filter(|label| fits(label)).collect()
    };
    let coded = those(&|label| typed.contains(&label.code()));
    // The label of a match that is no longer among these must not find its twin.
    if !coded.is_empty() || typed.ends_with(']') && typed.contains('·') {
        return coded;
    }
    let wanted = search_key(typed);
    // A name may be all symbols.
    if wanted.is_empty() {
        return those(&|label| label.description.contains(typed));
    }
    let has_words = |label: &Label, prefix: &str| {
        let key = format!(" {}", search_key(&label.description));
        (wanted.split(' ')).all(|word| key.contains(&format!("{prefix}{word}")))
    };
    // The start of a word is a better fit than its middle.
    match those(&|label| has_words(label, " ")) {
        none if none.is_empty() => those(&|label| has_words(label, "")),
        found => found,
    }
}

/// What a `match` option came to.
pub enum Named {
    /// An id, or a whole label. The caller checks that the person may act on it.
    Exactly(MatchId),
    /// Words, such as a rival's name, and the candidates that have them. There may be none.
    Loosely(Vec<Label>),
}

/// Reads a `match` option. `candidates` is awaited only if the option is not an id.
pub async fn read(
    bot: &Bot,
    interaction: &InteractionContext,
    typed: &str,
    candidates: impl Future<Output = Result<Vec<MatchView>, InteractionError>>,
) -> Result<Named, InteractionError> {
    if let Ok(id) = typed.parse() {
        return Ok(Named::Exactly(id));
    }
    let labels = labels(bot, interaction, &candidates.await?).await?;
    Ok(match narrow(&labels, typed)[..] {
        [only] if typed.contains(&only.code()) => Named::Exactly(only.id),
        ref found => Named::Loosely(found.iter().copied().cloned().collect()),
    })
}

/// Ends a command with a menu of matches. `menu` says what a pick does.
pub fn ask_which(menu: &Control, labels: &[Label]) -> InteractionError {
    let question = match menu {
        Control::PickResign => message!("pick-resign"),
        Control::PickResume => message!("pick-resume"),
        Control::PickEnd => message!("pick-end"),
        _ => message!("pick-replay"),
    };
    Response::Private(naming::ask_which(question, menu, labels)).into()
}

/// The matches that something typed in a DM may be for, the latest first: the game in the DM, and
/// those that alert there and have had a turn since its board.
pub async fn current_in_dm(
    bot: &Bot,
    player: PlayerId,
    channel: ChannelId,
) -> Result<Vec<MatchView>, Error> {
    let here = bot.matches.in_channel(channel).await?;
    if settings::load(&bot.store, player).await?.alerts != Alerts::Dm
        || bot.limits.spend_list(player).is_err()
    {
        return Ok(Vec::from_iter(here));
    }
    let own = bot.matches.lists().open_for(player).await?;
    bot.limits.charge_listed(player, own.len());
    let last_here = bot.matches.latest_in(channel).await?;
    let board_at = last_here.map(|game| game.turn_opened_at());
    let mut found: Vec<MatchView> = (own.iter())
        .filter(|game| game.channel() != channel && !BoardStyle::of(game).is_live())
        .map(|game| bot.matches.up_to_date(game))
        .filter(|game| game.is_playing() && Some(game.turn_opened_at()) > board_at)
        .collect();
    found.sort_by_key(|game| Reverse(game.turn_opened_at()));
    found.extend(here);
    Ok(found)
}

/// Those of them that a move may be for.
pub async fn awaiting_move_in_dm(
    bot: &Bot,
    player: PlayerId,
    channel: ChannelId,
) -> Result<Vec<MatchView>, Error> {
    let mut found = current_in_dm(bot, player, channel).await?;
    found.retain(|game| game.channel() == channel || game.require_turn_of(player, None).is_ok());
    Ok(found)
}

/// Asks in which of the player's matches a move is meant, or says why it is legal in none.
pub async fn ask_where_to_play(
    bot: &Bot,
    player: PlayerId,
    matches: &[MatchView],
    typed: &TypedMove,
) -> Result<MessageContent, Error> {
    let names = Names::in_matches(bot, matches).await?;
    let (mut choices, mut first_refusal) = (Vec::new(), None);
    for game in matches {
        match typed.fit(game.position()) {
            Ok(steps) => {
                let label = naming::label(game, player, &names, &whereabouts(bot, game, None));
                let press = Press::ConfirmChat(views::markup::typed(&steps));
                choices.push((Control::of(game, press), label));
            }
            Err(error) => first_refusal = first_refusal.or(Some((game, error))),
        }
    }
    Ok(match first_refusal {
        Some((game, error)) if choices.is_empty() => {
            let reason = views::refusal::explain(Refusal::MoveError(error), Some(game), player);
            MessageContent::new(naming::about(game, reason))
        }
        _ => views::confirm::which_match(message!("confirm-move-where"), player, &choices),
    })
}
