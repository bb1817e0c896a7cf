//! `/history`.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::{RatingNote, Reason};
use hexroutes_words::{Message, Value, message};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::lists::status;
use super::{markup, players};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control};
use crate::names::Names;

pub const PAGE: u32 = 8;

/// `matches` holds one more than a page if there is another.
pub fn page(
    player: PlayerId,
    rival: Option<PlayerId>,
    page: u32,
    matches: &[MatchView],
    names: &Names,
) -> MessageContent {
    let title = match (rival.map(markup::mention), matches.is_empty()) {
        (Some(rival), true) => message!("history-none-against", rival),
        (None, true) => message!("history-none"),
        (Some(rival), false) => message!("history-title-against", rival),
        (None, false) => message!("history-title"),
    };
    if matches.is_empty() {
        return MessageContent::new(title);
    }
    let (mut lines, mut replays, mut reviews) = (vec![title], Vec::new(), Vec::new());
    for (number, game) in (page * PAGE + 1..).zip(matches.iter().take(PAGE as usize)) {
        lines.extend(line(number, game, player, names));
        let label = format!("{number}. {}", label(game, player, names));
        let option = CreateSelectMenuOption::new(label, game.id().to_string());
        if game.has_played_turns() {
            reviews.push(option.clone());
        }
        replays.push(option);
    }
    let mut rows = vec![menu(
        &Control::PickReplay,
        message!("history-menu"),
        replays,
    )];
    if !reviews.is_empty() {
        rows.push(menu(
            &Control::PickReview,
            message!("history-review-menu"),
            reviews,
        ));
    }
    let turn_to = |page, label| Control::History(rival, page).button(label, ButtonStyle::Secondary);
    let mut buttons = Vec::new();
    if page > 0 {
        buttons.push(turn_to(page - 1, message!("button-newer")));
    }
    if matches.len() > PAGE as usize {
        buttons.push(turn_to(page + 1, message!("button-older")));
    }
    rows.extend(control::rows(buttons));
    MessageContent::new(markup::lines(lines)).rows(rows)
}

fn menu(
    control: &Control,
    title: Message,
    options: Vec<CreateSelectMenuOption>,
) -> CreateActionRow {
    let kind = CreateSelectMenuKind::String { options };
    CreateActionRow::SelectMenu(CreateSelectMenu::new(control.id(), kind).placeholder(title))
}

fn label(game: &MatchView, player: PlayerId, names: &Names) -> String {
    let mut labels: Vec<Value> = Vec::new();
    if let Some(seat) = game.seat_of(player) {
        labels.push(status(game, seat).into());
        labels.extend(players::plain(game, seat.rival(), names));
    }
    labels.push(message!("label-turns", count = game.played_turns().len()).into());
    markup::labels(labels)
}

fn line(number: u32, game: &MatchView, player: PlayerId, names: &Names) -> Option<Message> {
    let (seat, ending) = (game.seat_of(player)?, game.ending()?);
    let how = match ending.reason {
        Reason::Route => "route",
        Reason::Stranded => "stranding",
        Reason::Claimed => "claim",
        Reason::Resigned => "resignation",
        Reason::Voids | Reason::OutOfTime | Reason::StayedAway | Reason::NoShow => "forfeit",
        _ => "other",
    };
    let (result, date) = (status(game, seat), markup::date(ending.at));
    let rival = players::listed_in_seat(game, seat.rival(), names);
    let line = message!("history-line", number, result, how, rival, date);
    let Some(RatingNote::Changed(changes)) = ending.rating else {
        return Some(line);
    };
    let own = changes[seat as usize];
    let change = format!("{:+}", own.after - own.before);
    Some(message!(
        "history-line-rated",
        line,
        rating = own.after,
        change
    ))
}
