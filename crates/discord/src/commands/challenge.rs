//! `/challenge`.

use hexroutes_engine::Level;
use hexroutes_game::Size;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::{Pace, Seat};
use hexroutes_service::queries::servers::Opening;
use serenity::all::User;

use super::options::{Choice, Chosen};
use super::{Context, Invocation, reply};
use crate::challenges::{self, ChallengeOptions};
use crate::interaction::InteractionError;
use crate::members;
use crate::views::challenge::{ChallengeError, error_text};

/// Who starts. `None` leaves it to the die.
#[derive(Clone, Copy)]
struct First(Option<Seat>);

impl Choice for First {
    const ALL: &[Self] = &[
        Self(Some(Seat::Challenger)),
        Self(Some(Seat::Opponent)),
        Self(None),
    ];

    fn value(self) -> String {
        let value = match self.0 {
            Some(Seat::Challenger) => "me",
            Some(Seat::Opponent) => "rival",
            None => "random",
        };
        value.to_owned()
    }
}

#[poise::command(slash_command)]
#[allow(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    pace: Option<Chosen<Pace>>,
    size: Option<Chosen<Size>>,
    chance: Option<bool>,
    rated: Option<bool>,
    swap: Option<bool>,
    thread: Option<bool>,
    #[min = 1]
    #[max = 5]
    level: Option<u8>,
    first: Option<Chosen<First>>,
    opening: Option<Chosen<Opening>>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    members::require_bot(bot, interaction).await?;
    bot.limits.spend_list(interaction.player)?;
    let options = ChallengeOptions {
        opponent: opponent.as_ref().map(|user| PlayerId(user.id.into())),
        pace: pace.map(|chosen| chosen.0),
        size: size.map(|chosen| chosen.0),
        chance,
        rated,
        swap,
        thread,
        level: level.and_then(Level::new),
        first: first.and_then(|Chosen(First(seat))| seat),
        opening: opening.map(|chosen| chosen.0),
    };
    if opponent.is_some_and(|user| user.bot) && options.opponent != Some(bot.identity.user) {
        let reason = error_text(&ChallengeError::AnotherBot);
        return Err(InteractionError::refused(reason));
    }
    reply(context, challenges::make(bot, interaction, options).await?)
}
