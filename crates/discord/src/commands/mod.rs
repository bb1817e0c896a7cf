//! The slash commands. Each reads its options, does one thing, and ends with [`reply`].

mod admin;
mod challenge;
mod descriptions;
mod dispatch;
mod games;
mod help;
mod history;
mod leaderboard;
mod options;
mod play;
mod puzzle;
mod resign;
mod resume;
mod seek;
mod settings;
mod suggestions;
mod tournament;

use serenity::all::{InstallationContext, InteractionContext};

pub use admin::end_picked;
pub use dispatch::Commands;
pub use games::own_matches;
pub use help::rules_page;
pub use resign::{ask_to_resign, resign_now, resign_picked};
pub use resume::resume_picked;
pub use suggestions::Suggestions;

use crate::interaction::InteractionError;
use dispatch::{Invocation, reply};

type Command = poise::Command<Invocation, InteractionError>;
type Context<'a> = poise::ApplicationContext<'a, Invocation, InteractionError>;

pub fn all() -> Vec<Command> {
    let mut commands = vec![
        challenge::challenge(),
        seek::seek(),
        play::play_move(),
        play::premove(),
        play::takeback(),
        play::board(),
        play::hint(),
        games::games(),
        resign::resign(),
        resume::resume(),
        history::record(),
        history::history(),
        history::replay(),
        history::explore(),
        puzzle::puzzle(),
        history::profile(),
        leaderboard::leaderboard(),
        tournament::tournament(),
        help::help(),
        help::rules(),
        settings::settings(),
        settings::forgetme(),
        admin::admin(),
    ];
    poise::set_qualified_names(&mut commands);
    for command in &mut commands {
        descriptions::describe(command);
        command.install_context = Some(vec![InstallationContext::Guild]);
        let anywhere = vec![InteractionContext::Guild, InteractionContext::BotDm];
        command.interaction_context.get_or_insert(anywhere);
    }
    commands
}
