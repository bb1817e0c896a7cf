//! Taps on the three pads: the speed board's, the private one, and the lesson's.

use std::sync::OnceLock;
use std::time::Duration;

use super::outdated;
use crate::content::MessageContent;
use crate::control::{Control, LessonPress, Press};
use crate::interaction::{InteractionContext, Response, respond};
use crate::pad::{DraftKey, Entry, Key, Taps};
use crate::views::lesson::EXERCISES;
use crate::views::pad::PrivatePad;
use crate::{Bot, Error, MatchView, delivery, plays, views};
use hexroutes_game::typed::TypedMove;
use hexroutes_matches::ids::MatchId;
use hexroutes_matches::{Action, Refusal, Request, Turn};
use hexroutes_service::Verdict;

/// A tap that would play the turn, or be refused, waits this long for earlier ones still on their
/// way. It is timed by its snowflake, so the wait costs the player nothing.
const STRAGGLER_WAIT: Duration = Duration::from_millis(150);
const MOST_CORRECTIONS: usize = 3;

fn record_tap(bot: &Bot, draft: DraftKey, interaction: &InteractionContext, key: Key) -> Taps {
    bot.caches.drafts.with(draft, |taps| {
        let taps = taps.get_or_insert_default();
        taps.add(interaction.request, key);
        taps.clone()
    })
}

fn taps(bot: &Bot, draft: DraftKey) -> Taps {
    bot.caches.drafts.get(draft).unwrap_or_default()
}

/// Answers to quick taps can land out of order, so after each the message is brought up to date
/// with any taps since.
async fn catch_up(
    bot: &Bot,
    interaction: &InteractionContext,
    draft: DraftKey,
    mut shown: Taps,
    page: impl Fn(&Taps) -> Option<MessageContent>,
) {
    for _ in 0..MOST_CORRECTIONS {
        let latest = taps(bot, draft);
        let Some(page) = page(&latest).filter(|_| latest != shown) else {
            return;
        };
        if let Err(error) = interaction.revise(bot, page).await {
            return tracing::warn!(channel = %interaction.channel, %error, "a pad was not brought up to date");
        }
        shown = latest;
    }
}

/// The match, if this is the asker's turn and the one that the pad was made for.
async fn awaiting(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
    turn: Turn,
) -> Result<Result<MatchView, Response>, Error> {
    let Some(game) = bot.matches.get(interaction.key(id)).await? else {
        return Ok(Err(plays::refused(Refusal::NoSuchMatch, None, interaction)));
    };
    Ok(match game.require_turn_of(interaction.player, Some(turn)) {
        Ok(_) => Ok(MatchView::clone(&game)),
        Err(refusal) => Err(plays::refused(refusal, Some(&game), interaction)),
    })
}

pub async fn tap_speed_board(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
    turn: Turn,
    key: Key,
) {
    let (draft, shown) = (DraftKey::Board(id, turn), OnceLock::new());
    let work = async {
        let game = match awaiting(bot, interaction, id, turn).await? {
            Ok(game) => game,
            Err(refusal) => return Ok(refusal),
        };
        let entry = record_tap(bot, draft, interaction, key).entry(game.position(), false);
        if entry.complete.is_some() || entry.complaint.is_some() {
            tokio::time::sleep(STRAGGLER_WAIT).await;
        }
        let taps = taps(bot, draft);
        let entry = taps.entry(game.position(), false);
        if let Some((tap, typed, _)) = entry.complete {
            let request = Request {
                id: tap,
                ..interaction.asks(Action::Move(typed))
            };
            return play_tapped(bot, interaction, &game, draft, &request).await;
        }
        let extras = delivery::board_extras(bot, &game).await?;
        let page = views::board::while_tapping(&game, &extras, entry, bot.clock.now());
        shown.get_or_init(|| (game, extras, taps));
        Ok(Response::Update(page))
    };
    respond(bot, interaction, work).await;
    let Some((game, extras, taps)) = shown.into_inner() else {
        return;
    };
    let page = |taps: &Taps| {
        let entry =
            Some(taps.entry(game.position(), false)).filter(|entry| entry.complete.is_none())?;
        Some(views::board::while_tapping(
            &game,
            &extras,
            entry,
            bot.clock.now(),
        ))
    };
    catch_up(bot, interaction, draft, taps, page).await;
    // If the turn changed meanwhile, this answer may have overwritten the next board's text.
    let repair = |game: &mut MatchView, _| {
        if game.turn() != turn {
            game.touch_up_board();
        }
    };
    if let Err(error) = bot.matches.note(game.key(), repair).await {
        tracing::warn!(match_id = %id, %error, "a board was not checked after a tap");
    }
}

async fn play_tapped(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
    draft: DraftKey,
    request: &Request,
) -> Result<Response, Error> {
    match plays::submit(bot, game.key(), request).await {
        Ok(Verdict::Done(_) | Verdict::Refused(Refusal::Repeated, _)) => Ok(Response::Nothing),
        unplayed => {
            // Or the next tap would send the same move again.
            bot.caches.drafts.set(draft, None);
            Ok(plays::answer(unplayed?, interaction, |_| Response::Nothing))
        }
    }
}

fn private_pad(game: &MatchView, heading: &str, entry: &Entry) -> MessageContent {
    PrivatePad {
        heading,
        record: game.record(),
        entry,
    }
    .page(
        |key| Control::of(game, Press::Draft(key)),
        |typed| Control::of(game, Press::Confirm(typed)),
    )
}

pub fn open(game: &MatchView, interaction: &InteractionContext, turn: Turn) -> Response {
    match game.require_turn_of(interaction.player, Some(turn)) {
        Ok(_) => Response::Private(private_pad(
            game,
            &views::pad::heading(game.position()),
            &Entry::default(),
        )),
        Err(refusal) => plays::refused(refusal, Some(game), interaction),
    }
}

/// The pad turns into the confirmation, or stays for a card's choice.
pub fn after_confirm(game: &MatchView, interaction: &InteractionContext) -> Response {
    let text = views::notices::played(game, interaction.player);
    let has_choice = game.position().phase().is_card_choice()
        && game.require_turn_of(interaction.player, None).is_ok();
    Response::Update(if has_choice {
        private_pad(game, &text, &Entry::default())
    } else {
        MessageContent::new(text)
    })
}

pub async fn tap_private_pad(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
    turn: Turn,
    key: Key,
) {
    let (draft, shown) = (
        DraftKey::Private(id, turn, interaction.message),
        OnceLock::new(),
    );
    let page = |game: &MatchView, taps: &Taps| {
        private_pad(
            game,
            &views::pad::heading(game.position()),
            &taps.entry(game.position(), true),
        )
    };
    let work = async {
        let game = match awaiting(bot, interaction, id, turn).await? {
            Ok(game) => game,
            Err(refusal) => return Ok(refusal),
        };
        let (game, taps) = shown.get_or_init(|| (game, record_tap(bot, draft, interaction, key)));
        Ok(update(page(game, taps), key, interaction))
    };
    respond(bot, interaction, work).await;
    if let Some((game, taps)) = shown.into_inner() {
        catch_up(bot, interaction, draft, taps, |taps| {
            Some(page(&game, taps))
        })
        .await;
    }
}

/// A letter changes nothing on the board, so its picture is not sent again.
fn update(page: MessageContent, key: Key, interaction: &InteractionContext) -> Response {
    let is_letter = matches!(key, Key::Column(_)) && interaction.bot_can_attach();
    Response::Update(if is_letter { page.keeping_file() } else { page })
}

pub async fn tap_lesson(bot: &Bot, interaction: &InteractionContext, index: usize, key: Key) {
    let draft = DraftKey::Lesson(index, interaction.message);
    let page = |taps: &Taps| {
        let exercise = EXERCISES.get(index)?;
        let record = exercise.record()?;
        Some(exercise.page(index, &record, &taps.entry(record.position(), true)))
    };
    let taps = record_tap(bot, draft, interaction, key);
    respond(bot, interaction, async {
        Ok(page(&taps).map_or_else(outdated, |page| update(page, key, interaction)))
    })
    .await;
    catch_up(bot, interaction, draft, taps, page).await;
}

pub fn lesson(
    bot: &Bot,
    interaction: &InteractionContext,
    index: usize,
    press: &LessonPress,
) -> Option<Response> {
    let exercise = EXERCISES.get(index)?;
    let record = exercise.record()?;
    bot.caches
        .drafts
        .set(DraftKey::Lesson(index, interaction.message), None);
    Some(match press {
        LessonPress::Start => Response::Private(exercise.page(index, &record, &Entry::default())),
        LessonPress::Show | LessonPress::Draft(_) => {
            Response::Update(exercise.page(index, &record, &Entry::default()))
        }
        LessonPress::Confirm(typed) => {
            let steps = typed
                .parse::<TypedMove>()
                .ok()?
                .fit(record.position())
                .ok()?;
            Response::Update(exercise.judge(index, &record, &steps))
        }
    })
}
