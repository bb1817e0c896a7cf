//! Discord's markup for mentions, times and links, which is the same in every language.

use std::fmt::Display;

use hexroutes_game::Step;
use hexroutes_matches::ids::{ChannelId, PlayerId, RoleId};
use hexroutes_matches::time::Timestamp;
use hexroutes_words::turn;

use crate::MatchView;

/// Discord fills in the name, so nobody's name can format or ping.
pub fn mention(player: PlayerId) -> String {
    format!("<@{player}>")
}

/// A display name as code, where it cannot format, link or mention.
pub fn name(name: &str) -> String {
    format!("`{}`", name.replace('`', "'"))
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub fn weekday_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.seconds())
}

pub fn countdown(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

pub fn date(time: Timestamp) -> String {
    format!("<t:{}:d>", time.seconds())
}

pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:f>", time.seconds())
}

/// A link to the board, or to the challenge before there is one.
pub fn link(game: &MatchView) -> String {
    let server = game
        .server()
        .map_or("@me".to_owned(), |server| server.to_string());
    let view = game.view();
    match view.board.posted.or(view.invitation.posted) {
        // A thread that is yet to open will hang from the challenge.
        Some(posted) if view.board.pending_post().is_none() || view.needs_thread => format!(
            "https://discord.com/channels/{server}/{}/{}",
            posted.channel, posted.message
        ),
        _ => format!("https://discord.com/channels/{server}/{}", game.channel()),
    }
}

/// Steps as they follow `/move`, in English, which is how buttons carry them.
pub fn typed(steps: &[Step]) -> String {
    join(steps.iter().filter(|step| step.cell().is_some()), " ")
}

/// Steps as the reader would type them.
pub fn spelled(steps: &[Step]) -> String {
    turn::translated(&typed(steps))
}

pub fn move_command(steps: &[Step]) -> String {
    format!("`/move {}`", spelled(steps))
}

/// One message on each line.
pub fn lines(lines: impl IntoIterator<Item = impl Display>) -> String {
    join(lines, "\n")
}

/// Short labels side by side.
pub fn labels(labels: impl IntoIterator<Item = impl Display>) -> String {
    join(labels, " · ")
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
