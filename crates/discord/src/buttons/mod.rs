//! Buttons and menus.

mod in_game;
mod pads;
mod watch;

use serenity::all::{ComponentInteraction, ComponentInteractionDataKind};

use super::challenges::{self, ChallengeOptions};
use super::content::MessageContent;
use super::control::{Control, LessonPress, Press, Replayed};
use super::interaction::{InteractionContext, Response, respond};
use super::{Bot, Error, commands, replays, views};
use hexroutes_engine::Level;
use hexroutes_game::Size;

pub async fn press(bot: &Bot, press: &ComponentInteraction) {
    let control = Control::parse(&press.data.custom_id);
    let interaction = InteractionContext::pressing(press, control.as_ref().and_then(Control::turn));
    let picked = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    match control {
        Some(Control::Game(id, turn, Press::Tap(key))) => {
            pads::tap_speed_board(bot, &interaction, id, turn, key.resolve(picked)).await
        }
        Some(Control::Game(id, turn, Press::Draft(key))) => {
            pads::tap_private_pad(bot, &interaction, id, turn, key.resolve(picked)).await
        }
        Some(Control::Lesson(index, LessonPress::Draft(key))) => {
            pads::tap_lesson(bot, &interaction, index, key).await
        }
        control => {
            respond(
                bot,
                &interaction,
                answer(bot, &interaction, control, picked),
            )
            .await
        }
    }
}

fn outdated() -> Response {
    Response::private(views::errors::OUTDATED)
}

async fn answer(
    bot: &Bot,
    interaction: &InteractionContext,
    control: Option<Control>,
    picked: Option<&str>,
) -> Result<Response, Error> {
    let Some(control) = control else {
        return Ok(outdated());
    };
    match control {
        Control::Game(id, turn, press) => in_game::press(bot, interaction, id, turn, press).await,
        Control::Step(source, shown, tag) => {
            replays::step(bot, interaction, source, shown, tag).await
        }
        Control::History(rival, page) => Ok(Response::Update(
            replays::history_page(bot, interaction, rival, page).await?,
        )),
        Control::PickReplay => match picked.and_then(|id| id.parse().ok()) {
            Some(id) => replays::show(bot, interaction, Replayed::Match(id)).await,
            None => Ok(outdated()),
        },
        Control::Lesson(index, press) => {
            Ok(pads::lesson(bot, interaction, index, &press).unwrap_or_else(outdated))
        }
        Control::Rules => commands::rules_page(bot, interaction).await,
        Control::PlayComputer => {
            let first_game = ChallengeOptions {
                level: Level::new(1),
                size: Some(Size::Seven),
                ..ChallengeOptions::default()
            };
            challenges::make(bot, interaction, first_game).await
        }
        Control::Forget => {
            bot.matches.forget(interaction.player).await?;
            Ok(Response::Update(MessageContent::new(
                views::settings::FORGOTTEN,
            )))
        }
    }
}
