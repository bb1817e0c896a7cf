//! Taps on the three pads: the speed board's, the private one, and the lesson's.

use std::sync::OnceLock;
use std::time::Duration;

use super::outdated;
use crate::common::ids::MatchId;
use crate::discord::control::{Control, LessonPress, Press};
use crate::discord::interaction::{Answer, Asker, respond};
use crate::discord::pad::{DraftKey, Entry, Key, Taps};
use crate::discord::page::Page;
use crate::discord::views::lesson::EXERCISES;
use crate::discord::views::pad::PrivatePad;
use crate::discord::{Bot, Fault, courier, plays, views};
use hexroutes_game::typed::TypedMove;
use crate::matches::{Action, Match, Refusal, Request, Turn, Verdict};

/// A tap that would play the turn, or be refused, waits this long for earlier ones still on their
/// way. It is timed by its snowflake, so the wait costs the player nothing.
const STRAGGLER_WAIT: Duration = Duration::from_millis(150);
const MOST_CORRECTIONS: usize = 3;

fn record_tap(bot: &Bot, draft: DraftKey, asker: &Asker, key: Key) -> Taps {
    bot.memory.drafts.with(draft, |taps| {
        let taps = taps.get_or_insert_default();
        taps.add(asker.request, key);
        taps.clone()
    })
}

fn taps(bot: &Bot, draft: DraftKey) -> Taps {
    bot.memory.drafts.get(draft).unwrap_or_default()
}

/// Answers to quick taps can land out of order, so after each the message is brought up to date
/// with any taps since.
async fn catch_up(
    bot: &Bot,
    asker: &Asker,
    draft: DraftKey,
    mut shown: Taps,
    page: impl Fn(&Taps) -> Option<Page>,
) {
    for _ in 0..MOST_CORRECTIONS {
        let latest = taps(bot, draft);
        let Some(page) = page(&latest).filter(|_| latest != shown) else {
            return;
        };
        if let Err(fault) = asker.revise(bot, page).await {
            return tracing::warn!(channel = %asker.channel, %fault, "a pad was not brought up to date");
        }
        shown = latest;
    }
}

/// The match, if this is the asker's turn and the one that the pad was made for.
async fn awaiting(
    bot: &Bot,
    asker: &Asker,
    id: MatchId,
    turn: Turn,
) -> Result<Result<Match, Answer>, Fault> {
    let Some(game) = bot.matches.get(asker.key(id)).await? else {
        return Ok(Err(plays::refused(Refusal::NoSuchMatch, None, asker)));
    };
    Ok(match game.require_turn_of(asker.player, Some(turn)) {
        Ok(_) => Ok(Match::clone(&game)),
        Err(refusal) => Err(plays::refused(refusal, Some(&game), asker)),
    })
}

pub async fn tap_speed_board(bot: &Bot, asker: &Asker, id: MatchId, turn: Turn, key: Key) {
    let (draft, shown) = (DraftKey::Board(id, turn), OnceLock::new());
    let work = async {
        let game = match awaiting(bot, asker, id, turn).await? {
            Ok(game) => game,
            Err(refusal) => return Ok(refusal),
        };
        let entry = record_tap(bot, draft, asker, key).entry(game.position(), false);
        if entry.complete.is_some() || entry.complaint.is_some() {
            tokio::time::sleep(STRAGGLER_WAIT).await;
        }
        let taps = taps(bot, draft);
        let entry = taps.entry(game.position(), false);
        if let Some((tap, typed, _)) = entry.complete {
            let request = Request {
                id: tap,
                ..asker.asks(Action::Move(typed))
            };
            return play_tapped(bot, asker, &game, draft, &request).await;
        }
        let extras = courier::board_extras(bot, &game).await?;
        let page = views::board::while_tapping(&game, &extras, entry, bot.clock.now());
        shown.get_or_init(|| (game, extras, taps));
        Ok(Answer::Update(page))
    };
    respond(bot, asker, work).await;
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
    catch_up(bot, asker, draft, taps, page).await;
    // If the turn changed meanwhile, this answer may have overwritten the next board's text.
    let repair = |game: &mut Match, _| {
        if game.state.turn != turn {
            game.touch_up_board();
        }
    };
    if let Err(error) = bot.matches.note(game.key(), repair).await {
        tracing::warn!(match_id = %id, %error, "a board was not checked after a tap");
    }
}

async fn play_tapped(
    bot: &Bot,
    asker: &Asker,
    game: &Match,
    draft: DraftKey,
    request: &Request,
) -> Result<Answer, Fault> {
    match plays::submit(bot, game.key(), request).await {
        Ok(Verdict::Done(_) | Verdict::Refused(Refusal::Repeated, _)) => Ok(Answer::Nothing),
        unplayed => {
            // Or the next tap would send the same move again.
            bot.memory.drafts.set(draft, None);
            Ok(plays::answer(unplayed?, asker, |_| Answer::Nothing))
        }
    }
}

fn private_pad(game: &Match, heading: &str, entry: &Entry) -> Page {
    PrivatePad {
        heading,
        record: &game.record,
        entry,
    }
    .page(
        |key| Control::of(game, Press::Draft(key)),
        |typed| Control::of(game, Press::Confirm(typed)),
    )
}

pub fn open(game: &Match, asker: &Asker, turn: Turn) -> Answer {
    match game.require_turn_of(asker.player, Some(turn)) {
        Ok(_) => Answer::Private(private_pad(
            game,
            &views::pad::heading(game.position()),
            &Entry::default(),
        )),
        Err(refusal) => plays::refused(refusal, Some(game), asker),
    }
}

/// The pad turns into the confirmation, or stays for a card's choice.
pub fn after_confirm(game: &Match, asker: &Asker) -> Answer {
    let text = views::notices::played(game, asker.player);
    let has_choice = game.position().phase().is_card_choice()
        && game.require_turn_of(asker.player, None).is_ok();
    Answer::Update(if has_choice {
        private_pad(game, &text, &Entry::default())
    } else {
        Page::new(text)
    })
}

pub async fn tap_private_pad(bot: &Bot, asker: &Asker, id: MatchId, turn: Turn, key: Key) {
    let (draft, shown) = (DraftKey::Private(id, turn, asker.message), OnceLock::new());
    let page = |game: &Match, taps: &Taps| {
        private_pad(
            game,
            &views::pad::heading(game.position()),
            &taps.entry(game.position(), true),
        )
    };
    let work = async {
        let game = match awaiting(bot, asker, id, turn).await? {
            Ok(game) => game,
            Err(refusal) => return Ok(refusal),
        };
        let (game, taps) = shown.get_or_init(|| (game, record_tap(bot, draft, asker, key)));
        Ok(update(page(game, taps), key, asker))
    };
    respond(bot, asker, work).await;
    if let Some((game, taps)) = shown.into_inner() {
        catch_up(bot, asker, draft, taps, |taps| Some(page(&game, taps))).await;
    }
}

/// A letter changes nothing on the board, so its picture is not sent again.
fn update(page: Page, key: Key, asker: &Asker) -> Answer {
    let is_letter = matches!(key, Key::Column(_)) && asker.bot_can_attach();
    Answer::Update(if is_letter { page.keeping_file() } else { page })
}

pub async fn tap_lesson(bot: &Bot, asker: &Asker, index: usize, key: Key) {
    let draft = DraftKey::Lesson(index, asker.message);
    let page = |taps: &Taps| {
        let exercise = EXERCISES.get(index)?;
        let record = exercise.record()?;
        Some(exercise.page(index, &record, &taps.entry(record.position(), true), ""))
    };
    let taps = record_tap(bot, draft, asker, key);
    respond(bot, asker, async {
        Ok(page(&taps).map_or_else(outdated, |page| update(page, key, asker)))
    })
    .await;
    catch_up(bot, asker, draft, taps, page).await;
}

pub fn lesson(bot: &Bot, asker: &Asker, index: usize, press: &LessonPress) -> Option<Answer> {
    let exercise = EXERCISES.get(index)?;
    let record = exercise.record()?;
    bot.memory
        .drafts
        .set(DraftKey::Lesson(index, asker.message), None);
    Some(match press {
        LessonPress::Start => Answer::Private(exercise.page(index, &record, &Entry::default(), "")),
        LessonPress::Show | LessonPress::Draft(_) => {
            Answer::Update(exercise.page(index, &record, &Entry::default(), ""))
        }
        LessonPress::Confirm(typed) => {
            let steps = typed
                .parse::<TypedMove>()
                .ok()?
                .fit(record.position())
                .ok()?;
            Answer::Update(exercise.judge(index, &record, &steps))
        }
    })
}
