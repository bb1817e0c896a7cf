//! `/challenge`.

use serenity::all::User;

use super::options::Chosen;
use super::{Context, answer};
use crate::Error;
use crate::challenges::{self, ChallengeOptions};
use crate::interaction::Response;
use crate::views::challenge::{ChallengeError, objection};
use hexroutes_engine::Level;
use hexroutes_game::Size;
use hexroutes_matches::Pace;
use hexroutes_matches::ids::PlayerId;

/// Challenge a friend, anyone, or the computer to HexRoutes
#[poise::command(slash_command)]
#[allow(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn challenge(
    context: Context<'_>,
    #[description = "Who to play. Leave it out for anyone, or pick me for the computer"]
    opponent: Option<User>,
    #[description = "Time for each turn, from 10 seconds to 3 days (1 day by default)"]
    pace: Option<Chosen<Pace>>,
    #[description = "Cells along a side (11 by default)"] size: Option<Chosen<Size>>,
    #[description = "Play with chance cards (on by default)"] chance: Option<bool>,
    #[description = "Count it for this server's ratings"] rated: Option<bool>,
    #[description = "Let the second player take over the first piece (on when rated)"] swap: Option<
        bool,
    >,
    #[description = "Play in a thread of its own"] thread: Option<bool>,
    #[description = "The computer's strength, 1 to 5 (2 by default)"]
    #[min = 1]
    #[max = 5]
    level: Option<u8>,
) -> Result<(), Error> {
    let options = ChallengeOptions {
        opponent: opponent.as_ref().map(|user| PlayerId(user.id.into())),
        pace: pace.map(|chosen| chosen.0),
        size: size.map(|chosen| chosen.0),
        chance,
        rated,
        swap,
        thread,
        level: level.and_then(Level::new),
    };
    answer(context, async |bot, interaction| {
        if opponent.is_some_and(|user| user.bot) && options.opponent != Some(bot.identity.user) {
            return Ok(Response::private(objection(&ChallengeError::AnotherBot)));
        }
        challenges::make(bot, interaction, options).await
    })
    .await
}
