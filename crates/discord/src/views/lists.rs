//! Lists of matches: `/games`, `/history`, and the choices that appear as one types.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::refusal;
use super::words::{self, who};
use crate::MatchView;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, Control};
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Reason, Seat, Stage};

pub const HISTORY_PAGE: u32 = 8;

/// `own` comes in the order to show. Lines that do not fit are counted instead.
pub fn games(
    player: PlayerId,
    own: &[MatchView],
    others: &[MatchView],
    now: Timestamp,
) -> MessageContent {
    if own.is_empty() && others.is_empty() {
        return MessageContent::new("No matches are on. Start one with `/challenge`.");
    }
    let own_lines = own
        .iter()
        .filter_map(|game| Some(own_line(game, game.seat_of(player)?, now)));
    let other_lines = others.iter().map(|game| {
        format!(
            "- {} · {}",
            Seat::BOTH.map(|seat| who(game, seat)).join(" against "),
            words::link(game)
        )
    });
    let own_room = if others.is_empty() {
        MAX_CONTENT_CHARS
    } else {
        MAX_CONTENT_CHARS * 3 / 4
    };
    let mut text = section("**Your matches**", own_lines.collect(), own_room);
    text += &section(
        "**Live in this server**",
        other_lines.collect(),
        MAX_CONTENT_CHARS - text.chars().count(),
    );
    MessageContent::new(text.trim_end())
}

fn section(title: &str, lines: Vec<String>, room: usize) -> String {
    const ROOM_FOR_COUNT: usize = 30;
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        if index == 0 {
            text = format!("{title}\n");
        }
        if text.chars().count() + line.chars().count() + ROOM_FOR_COUNT > room {
            return text + &format!("-# and {} more\n", lines.len() - index);
        }
        text = text + line + "\n";
    }
    text
}

fn own_line(game: &MatchView, seat: Seat, now: Timestamp) -> String {
    let is_open = game.stage() == Stage::Invited && game.player(seat.rival()).is_none();
    let rival = if is_open {
        "anyone".to_owned()
    } else {
        who(game, seat.rival())
    };
    let state = match game.pause_cause() {
        Some(cause) => format!(
            "**Paused**, as {}: use `/resume`",
            refusal::pause_cause(game, cause)
        ),
        None if game.waits_for(seat) => format!(
            "**{}**, due {}",
            standing(game, seat),
            words::countdown(game.deadline(now))
        ),
        None => standing(game, seat).to_owned(),
    };
    format!("- Against {rival}: {state} · {}", words::link(game))
}

fn standing(game: &MatchView, seat: Seat) -> &'static str {
    match (&game.stage(), game.waits_for(seat)) {
        _ if game.pause_cause().is_some() => "Paused",
        (Stage::Invited, true) => "Challenge for you",
        (Stage::Invited, false) => "Challenge sent",
        (Stage::ReadyCheck(_), true) => "Press Ready",
        (Stage::ReadyCheck(_), false) => "Waiting for Ready",
        (Stage::Playing, true) => "Your turn",
        (Stage::Playing, false) => "Their turn",
        (Stage::Ended(ending), _) => match ending.winner {
            Some(winner) if winner == seat => "Won",
            Some(_) => "Lost",
            None => "Abandoned",
        },
    }
}

/// A match in plain text, for menus, where mentions do not work.
pub fn label(game: &MatchView, player: PlayerId, channel_name: Option<&str>) -> String {
    const NAME_CHARS: usize = 30;
    let day = game
        .ending()
        .and_then(|ending| jiff::Timestamp::from_millisecond(ending.at.millis()).ok());
    let parts = [
        game.seat_of(player)
            .map(|seat| standing(game, seat).to_owned()),
        channel_name.map(|name| format!("#{}", name.chars().take(NAME_CHARS).collect::<String>())),
        game.terms()
            .computer_level
            .map(|level| format!("computer {level}")),
        Some(format!(
            "{0}×{0}, {1}",
            game.record().setup().size,
            game.pace().code()
        )),
        Some(words::count(game.record().turns().len(), "turn")),
        day.map(|day| day.strftime("%-d %b %Y").to_string()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `matches` holds one more than a page if there is another.
pub fn history(
    player: PlayerId,
    rival: Option<PlayerId>,
    page: u32,
    matches: &[MatchView],
) -> MessageContent {
    let against = rival
        .map(|rival| format!(" against {}", words::mention(rival)))
        .unwrap_or_default();
    if matches.is_empty() {
        return MessageContent::new(format!(
            "You have no finished matches{against} here yet. Start one with `/challenge`."
        ));
    }
    let numbered = || (page * HISTORY_PAGE + 1..).zip(matches.iter().take(HISTORY_PAGE as usize));
    let lines: Vec<String> = numbered()
        .filter_map(|(number, game)| history_line(number, game, player))
        .collect();
    let option = |(number, game): (u32, &MatchView)| {
        CreateSelectMenuOption::new(
            format!("{number}. {}", label(game, player, None)),
            game.id().to_string(),
        )
    };
    let kind = CreateSelectMenuKind::String {
        options: numbered().map(option).collect(),
    };
    let mut rows = vec![CreateActionRow::SelectMenu(
        CreateSelectMenu::new(Control::PickReplay.id(), kind).placeholder("Replay a match"),
    )];
    let turn_to = |page, label| Control::History(rival, page).button(label, ButtonStyle::Secondary);
    let newer = page.checked_sub(1).map(|page| turn_to(page, "Newer"));
    let older = (matches.len() > HISTORY_PAGE as usize).then(|| turn_to(page + 1, "Older"));
    rows.extend(control::rows(newer.into_iter().chain(older)));
    MessageContent::new(format!(
        "**Your finished matches{against}**\n{}",
        lines.join("\n")
    ))
    .rows(rows)
}

fn history_line(number: u32, game: &MatchView, player: PlayerId) -> Option<String> {
    let (seat, ending) = (game.seat_of(player)?, game.ending()?);
    let how = match ending.reason {
        Reason::Route => " by route",
        Reason::Stranded => " by stranding",
        Reason::Resigned => " by resignation",
        Reason::Voids | Reason::StayedAway => " by forfeit",
        _ => "",
    };
    let (result, rival) = (standing(game, seat), who(game, seat.rival()));
    Some(format!(
        "{number}. **{result}**{how} against {rival} · <t:{}:d>",
        ending.at.seconds()
    ))
}
