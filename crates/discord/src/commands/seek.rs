//! `/seek`.

use hexroutes_game::Size;
use hexroutes_matches::Pace;

use super::options::Chosen;
use super::{Context, Invocation, reply};
use crate::interaction::InteractionError;
use crate::seeks::{self, SeekOptions};
use crate::{members, names};

#[poise::command(slash_command)]
pub async fn seek(
    context: Context<'_>,
    pace: Option<Chosen<Pace>>,
    size: Option<Chosen<Size>>,
    anywhere: Option<bool>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    members::require_bot(bot, interaction).await?;
    bot.limits.spend_list(interaction.player)?;
    let command = context.interaction;
    let nick = command.member.as_ref().and_then(|own| own.nick.as_deref());
    let options = SeekOptions {
        pace: pace.map(|chosen| chosen.0),
        size: size.map(|chosen| chosen.0),
        anywhere: anywhere.unwrap_or(interaction.server.is_none()),
        name: names::of_user(&command.user, nick),
    };
    reply(context, seeks::seek(bot, interaction, options).await?)
}
