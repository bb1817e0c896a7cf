//! Taps on a pad: the speed board's, or a private one.

use std::time::Duration;

use hexroutes_matches::ids::{MatchId, RequestId};
use hexroutes_matches::puzzle::{Progress, PuzzleBoard};
use hexroutes_matches::{Action, Refusal, Request, Turn};
use hexroutes_service::puzzles::board_at;
use hexroutes_words::Message;

use crate::content::MessageContent;
use crate::control::{Control, Press};
use crate::interaction::{InteractionContext, InteractionError, Responder, Response};
use crate::messages::Report;
use crate::pad::{DraftKey, Entry, Key, Taps};
use crate::study::{self, Study};
use crate::views::board::Extras;
use crate::views::lesson::EXERCISES;
use crate::views::pad::PrivatePad;
use crate::{Bot, MatchView, Verdict, delivery, plays, puzzles, views};

/// A tap that would play the turn, or be refused, waits this long for earlier ones still on their
/// way. It is timed by its snowflake, so the wait costs the player nothing.
const STRAGGLER_WAIT: Duration = Duration::from_millis(150);
const MAX_CORRECTIONS: usize = 3;

/// The pad that a key is on, as its button names it.
pub enum Tappable {
    Board(MatchId, Turn),
    Private(MatchId, Turn),
    Lesson(usize),
    Puzzle(Progress),
    Study(RequestId),
}

/// What it takes to show a pad.
enum Pad {
    Speed(MatchView, Extras),
    Private(MatchView),
    Lesson(usize),
    Puzzle(Box<PuzzleBoard>),
    Study(Box<Study>),
}

enum Tapped {
    /// The move is not sent yet, and the pad shows these taps.
    Entering(Pad, DraftKey, Taps),
    Played,
}

pub async fn tap(bot: &Bot, interaction: &InteractionContext, tapped: Tappable, key: Key) {
    let mut responder = Responder::new(bot, interaction);
    let (pad, draft, mut shown) = match responder.run(enter(bot, interaction, tapped, key)).await {
        Ok(Tapped::Entering(pad, draft, taps)) => (pad, draft, taps),
        Ok(Tapped::Played) => return responder.send(Response::Nothing).await,
        Err(error) => return responder.send_error(error).await,
    };
    let Some(mut content) = pad.content(bot, &shown) else {
        return responder.send_error(InteractionError::outdated()).await;
    };
    let private_pad = (interaction.message).filter(|_| interaction.is_on_private_message);
    let _redraw = private_pad.map(|message| bot.caches.redraws.begin(message));
    // A letter changes nothing on the board, so its picture is not sent again.
    if matches!(key, Key::Column(_)) && interaction.bot_can_attach() {
        content = content.keeping_file();
    }
    responder.send(Response::Update(content)).await;

    // Responses to quick taps can land out of order, so each is followed by any taps since.
    for _ in 0..MAX_CORRECTIONS {
        let latest = bot.caches.drafts.get(draft).unwrap_or_default();
        if latest == shown {
            break;
        }
        let Some(content) = pad.content(bot, &latest) else {
            break;
        };
        if let Err(error) = responder.edit(content).await {
            tracing::warn!(channel = %interaction.channel, %error, "a pad was not brought up to date");
            break;
        }
        shown = latest;
    }
    if let Pad::Speed(game, _) = pad {
        repair_board(bot, &game).await;
    }
}

async fn enter(
    bot: &Bot,
    interaction: &InteractionContext,
    tapped: Tappable,
    key: Key,
) -> Result<Tapped, InteractionError> {
    let (pad, draft) = match tapped {
        Tappable::Board(id, turn) => {
            let game = match_on_turn(bot, interaction, DraftKey::Board(id, turn), id, turn).await?;
            return enter_on_speed_board(bot, interaction, game, key).await;
        }
        Tappable::Private(id, turn) => {
            let draft = DraftKey::Private(id, turn, interaction.message);
            (
                Pad::Private(match_on_turn(bot, interaction, draft, id, turn).await?),
                draft,
            )
        }
        Tappable::Lesson(index) => (
            Pad::Lesson(index),
            DraftKey::Lesson(index, interaction.message),
        ),
        Tappable::Puzzle(progress) => {
            let pad = Pad::Puzzle(Box::new(board_at(&progress)?));
            (pad, puzzles::draft_key(&progress, interaction))
        }
        Tappable::Study(id) => {
            let study = study::find(bot, id)?;
            let draft = DraftKey::Study(id, study.version);
            (Pad::Study(Box::new(study)), draft)
        }
    };
    let taps = bot.caches.drafts.add(draft, interaction.request, key);
    Ok(Tapped::Entering(pad, draft, taps))
}

/// On a speed board, the tap that completes a move plays it.
async fn enter_on_speed_board(
    bot: &Bot,
    interaction: &InteractionContext,
    game: MatchView,
    key: Key,
) -> Result<Tapped, InteractionError> {
    let (drafts, draft) = (&bot.caches.drafts, DraftKey::Board(game.id(), game.turn()));
    let taps = drafts.add(draft, interaction.request, key);
    let entry = taps.entry(game.position(), false);
    if entry.complete.is_some() || entry.complaint.is_some() {
        tokio::time::sleep(STRAGGLER_WAIT).await;
    }
    let taps = drafts.get(draft).unwrap_or_default();
    let Some((tap, typed, _)) = taps.entry(game.position(), false).complete else {
        let extras = delivery::board_extras(bot, &game).await?;
        return Ok(Tapped::Entering(Pad::Speed(game, extras), draft, taps));
    };
    let request = Request {
        id: tap,
        sent_at: tap.sent_at(),
        ..interaction.request_for(Action::Move(typed))
    };
    let report = plays::permission_report(interaction);
    let error = match plays::submit(bot, game.key(), &request, report.as_ref()).await {
        Ok(Verdict::Done(_) | Verdict::Refused(Refusal::Repeated, _)) => return Ok(Tapped::Played),
        Ok(Verdict::Refused(refusal, game)) => refuse_tap(refusal, game.as_ref(), interaction),
        Err(error) => error.into(),
    };
    // Otherwise the next tap would send the same move again.
    drafts.clear(draft);
    Err(error)
}

/// The match, if it is the tapper's turn and the one that the pad was made for.
async fn match_on_turn(
    bot: &Bot,
    interaction: &InteractionContext,
    draft: DraftKey,
    id: MatchId,
    turn: Turn,
) -> Result<MatchView, InteractionError> {
    let is_on_board = matches!(draft, DraftKey::Board(..));
    let Some(game) = interaction.find_match(bot, id).await? else {
        return Err(plays::refused(Refusal::NoSuchMatch, None, interaction).into());
    };
    match game.require_turn_of(interaction.player, Some(turn)) {
        Ok(_) => Ok(game),
        Err(refusal) if is_on_board => Err(refuse_tap(refusal, Some(&game), interaction)),
        Err(refusal) => Err(plays::refused(refusal, Some(&game), interaction).into()),
    }
}

/// A mistimed tap on a speed board gets no message, which would lift the pad just as the player's
/// turn begins. The board already says whose turn it is.
fn refuse_tap(
    refusal: Refusal,
    game: Option<&MatchView>,
    interaction: &InteractionContext,
) -> InteractionError {
    match refusal {
        Refusal::NotYourTurn | Refusal::Stale | Refusal::SentEarly | Refusal::SentLate => {
            Response::Nothing.into()
        }
        _ => plays::refused(refusal, game, interaction).into(),
    }
}

/// If the turn changed meanwhile, the response to a tap may have overwritten the next board's text.
async fn repair_board(bot: &Bot, tapped: &MatchView) {
    let report = Report::Overwritten(tapped.turn());
    if let Err(error) = bot.matches.report(tapped, &report).await {
        tracing::warn!(match_id = %tapped.id(), %error, "a board was not checked after a tap");
    }
}

impl Pad {
    /// Returns `None` if there is no longer a pad to show.
    fn content(&self, bot: &Bot, taps: &Taps) -> Option<MessageContent> {
        match self {
            Self::Speed(game, extras) => {
                let entry = taps.entry(game.position(), false);
                if entry.complete.is_some() {
                    return None;
                }
                let content = || views::board::while_tapping(game, extras, entry, bot.clock.now());
                Some(game.view().language().within(content))
            }
            Self::Private(game) => {
                let heading = views::pad::heading(game.position());
                Some(private_pad(
                    game,
                    &heading,
                    &taps.entry(game.position(), true),
                ))
            }
            Self::Puzzle(board) => {
                let entry = taps.entry(board.record.position(), true);
                Some(views::puzzle::private(board, &entry, bot.web_url.is_some()))
            }
            Self::Study(study) => Some(views::study::board(
                study,
                &[],
                &taps.entry(study.record.position(), true),
            )),
            Self::Lesson(index) => {
                let exercise = EXERCISES.get(*index)?;
                let record = exercise.record()?;
                Some(exercise.content(*index, &record, &taps.entry(record.position(), true)))
            }
        }
    }
}

fn private_pad(game: &MatchView, heading: &Message, entry: &Entry) -> MessageContent {
    PrivatePad {
        heading,
        record: game.record(),
        entry,
    }
    .content(
        |key| Control::of(game, Press::Draft(key)),
        |typed| Control::of(game, Press::Confirm(typed)),
    )
}

pub fn open(
    game: &MatchView,
    interaction: &InteractionContext,
    turn: Turn,
) -> Result<Response, InteractionError> {
    if let Err(refusal) = game.require_turn_of(interaction.player, Some(turn)) {
        return Err(plays::refused(refusal, Some(game), interaction).into());
    }
    let heading = views::pad::heading(game.position());
    Ok(Response::Private(private_pad(
        game,
        &heading,
        &Entry::default(),
    )))
}

/// The pad turns into the confirmation, or stays for a card's choice.
pub fn after_confirm(game: &MatchView, interaction: &InteractionContext) -> Response {
    let played = views::notices::played(game, interaction.player);
    let has_choice = game.position().phase().is_card_choice()
        && game.require_turn_of(interaction.player, None).is_ok();
    if has_choice {
        Response::Update(private_pad(game, &played, &Entry::default()))
    } else {
        Response::update(played)
    }
}
