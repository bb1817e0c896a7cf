//! Buttons and menus.

mod in_game;
mod pads;
mod watch;

use serenity::all::{ComponentInteraction, ComponentInteractionDataKind};

use super::challenges::{self, Wish};
use super::control::{Control, LessonPress, Press, Replayed};
use super::interaction::{Answer, Asker, respond};
use super::page::Page;
use super::{Bot, Fault, commands, replays, views};
use hexroutes_engine::Level;
use hexroutes_game::Size;

pub async fn press(bot: &Bot, interaction: &ComponentInteraction) {
    let control = Control::parse(&interaction.data.custom_id);
    let asker = Asker::pressing(interaction, control.as_ref().and_then(Control::turn));
    let picked = match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    match control {
        Some(Control::Game(id, turn, Press::Tap(key))) => {
            pads::tap_speed_board(bot, &asker, id, turn, key.resolve(picked)).await
        }
        Some(Control::Game(id, turn, Press::Draft(key))) => {
            pads::tap_private_pad(bot, &asker, id, turn, key.resolve(picked)).await
        }
        Some(Control::Lesson(index, LessonPress::Draft(key))) => {
            pads::tap_lesson(bot, &asker, index, key).await
        }
        control => respond(bot, &asker, answer(bot, &asker, control, picked)).await,
    }
}

fn outdated() -> Answer {
    Answer::private(views::faults::OUTDATED)
}

async fn answer(
    bot: &Bot,
    asker: &Asker,
    control: Option<Control>,
    picked: Option<&str>,
) -> Result<Answer, Fault> {
    let Some(control) = control else {
        return Ok(outdated());
    };
    match control {
        Control::Game(id, turn, press) => in_game::press(bot, asker, id, turn, press).await,
        Control::Step(source, shown, tag) => replays::step(bot, asker, source, shown, tag).await,
        Control::History(rival, page) => Ok(Answer::Update(
            replays::history_page(bot, asker, rival, page).await?,
        )),
        Control::PickReplay => match picked.and_then(|id| id.parse().ok()) {
            Some(id) => replays::show(bot, asker, Replayed::Match(id)).await,
            None => Ok(outdated()),
        },
        Control::Lesson(index, press) => {
            Ok(pads::lesson(bot, asker, index, &press).unwrap_or_else(outdated))
        }
        Control::Rules => commands::rules_page(bot, asker).await,
        Control::PlayComputer => {
            let first_game = Wish {
                level: Level::new(1),
                size: Some(Size::Seven),
                ..Wish::default()
            };
            challenges::make(bot, asker, first_game).await
        }
        Control::Forget => {
            bot.matches.forget(asker.player).await?;
            Ok(Answer::Update(Page::new(views::settings::FORGOTTEN)))
        }
    }
}
