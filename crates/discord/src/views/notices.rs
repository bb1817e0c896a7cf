//! Short messages: confirmations, pings, warnings and requests.

use serenity::all::ButtonStyle;

use super::words::{self, who};
use super::{ending, example, refusal, story};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use crate::permissions;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Ending, News, PauseCause, Seat};

pub const BLANK_REPLY: &str = "Discord hides a reply from me when its ping is off, or when it answers a command. Reply to the board with the ping on, or use `/move`.";
pub const PREMOVE_CANCELLED: &str = "Premove cancelled.";
pub const SAILING_HOME: &str = "You're sailing home: I'll play each of your turns as it comes.";

pub fn resumed(game: &MatchView, is_paused_in_another_server: bool) -> String {
    let advice = if is_paused_in_another_server {
        " If that still fails, `/resume` in another channel of its server moves it."
    } else {
        ""
    };
    format!(
        "I'm posting the board in {}.{advice}",
        words::channel(game.channel())
    )
}

/// Confirms that the move is saved, and says what is needed if a card grants a choice.
pub fn played(game: &MatchView, player: PlayerId) -> String {
    let turns = game.record().turns();
    let own = game.seat_of(player).and_then(|seat| {
        turns
            .iter()
            .rfind(|turn| game.seat_at_step(turn.side, turn.steps.start) == seat)
    });
    let has_just_swapped = game
        .seat_of(player)
        .is_some_and(|seat| game.view().news.contains(&News::Swapped(seat)));
    let told = match own
        .filter(|turn| !has_just_swapped || Some(turn.steps.start) >= game.swapped_at_step())
    {
        Some(turn) => story::own_turn(turn),
        None => "You swapped sides.".to_owned(),
    };
    match story::choice(game.position().phase()) {
        Some(choice) if game.require_turn_of(player, None).is_ok() => {
            format!(
                "{told} Now {choice}, such as {}.",
                example::line(game.position())
            )
        }
        _ => told,
    }
}

pub fn cannot_post_next_board(missing: serenity::all::Permissions) -> String {
    format!(
        "I lack {} here, so the match may pause. Use `/resume` once that is fixed.",
        permissions::names(missing)
    )
}

pub fn premove(game: &MatchView, player: PlayerId) -> MessageContent {
    match game
        .seat_of(player)
        .and_then(|seat| game.seat(seat).premove.as_ref())
    {
        Some(queued) => {
            let cost = if game.rival_may_swap_next() {
                " It gives up your chance to swap."
            } else {
                ""
            };
            let cancel = Control::of(game, Press::CancelPremove)
                .button("Cancel premove", ButtonStyle::Secondary);
            MessageContent::new(format!("Premove queued: `{queued}`. I'll play it when your turn comes, if it is still legal.{cost}"))
                .rows(control::rows([cancel]))
        }
        None => MessageContent::new(played(game, player)),
    }
}

pub fn resigned(game: &MatchView) -> &'static str {
    if game.has_begun() {
        "You resigned."
    } else {
        "The challenge is called off."
    }
}

pub fn takeback_request(game: &MatchView, asker: Seat) -> MessageContent {
    let text = format!(
        "{} asks to take back their last turn. Do you allow it, {}?\n-# The clock keeps running.",
        who(game, asker),
        who(game, asker.rival())
    );
    let button =
        |allow, label, style| Control::of(game, Press::Takeback(allow)).button(label, style);
    MessageContent::new(text).rows(control::rows([
        button(true, "Allow", ButtonStyle::Success),
        button(false, "Refuse", ButtonStyle::Secondary),
    ]))
}

pub const fn takeback_answer(allowed: bool) -> &'static str {
    if allowed {
        "The turn was taken back."
    } else {
        "The takeback was refused."
    }
}

pub fn ping(game: &MatchView, now: Timestamp) -> String {
    let [player, rival] =
        [game.called_seat(), game.called_seat().rival()].map(|seat| who(game, seat));
    match game.is_playing() {
        true => format!(
            "{player}, it's your turn against {rival}. {}",
            move_by(game, now)
        ),
        false => format!(
            "{player}, {rival} has challenged you to HexRoutes: {}",
            words::link(game)
        ),
    }
}

pub fn warning(game: &MatchView, now: Timestamp) -> String {
    format!(
        "⏳ {}, your turn is running out. {}",
        who(game, game.seat_to_move()),
        move_by(game, now)
    )
}

fn move_by(game: &MatchView, now: Timestamp) -> String {
    let deadline = game.deadline(now);
    format!(
        "Move by {} ({}): {}",
        words::date_and_time(deadline),
        words::countdown(deadline),
        words::link(game)
    )
}

pub fn paused(game: &MatchView, cause: PauseCause) -> String {
    format!("{}\n{}", words::link(game), refusal::paused(game, cause))
}

pub fn for_followers(game: &MatchView, end: &Ending, followers: Vec<PlayerId>) -> MessageContent {
    let mentions: Vec<String> = followers.iter().copied().map(words::mention).collect();
    MessageContent::new(format!(
        "{}, the match that you follow is over.\n-# {}",
        mentions.join(" "),
        ending::result(game, end)
    ))
    .pinging(followers)
}
