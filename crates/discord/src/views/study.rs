//! The private board of `/explore` and `Retry`.

use hexroutes_engine::Analysis;
use hexroutes_game::scene::Scene;
use hexroutes_game::turn_log::TurnLog;
use hexroutes_matches::ids::PlayerId;
use hexroutes_words::board::{short_name, status};
use hexroutes_words::{Message, message, names, turn};
use serenity::all::ButtonStyle::Secondary;

use super::analysis::percent;
use super::markup;
use super::pad::PrivatePad;
use crate::content::MessageContent;
use crate::control::{self, Control, StudyPress as Press};
use crate::pad::{self, Entry};
use crate::study::Study;

fn describe(turn: &TurnLog) -> Message {
    turn::describe(short_name(turn.side), turn)
}

/// With no `news`, it tells of the last turn.
pub fn board(study: &Study, news: &[Message], entry: &Entry) -> MessageContent {
    let (record, scene) = (&study.record, Scene::of(&study.record));
    let mut lines = vec![match &study.retry {
        Some(retry) => {
            let (emblem, company) = (names::emblem(retry.side), names::company(retry.side));
            message!("retry-heading", emblem, company)
        }
        None => message!("explore-heading"),
    }];
    match news {
        [] => lines.extend(record.turns().last().map(describe)),
        _ => lines.extend_from_slice(news),
    }
    lines.push(match &study.retry {
        Some(retry) if retry.start == record.steps().len() => {
            message!("retry-task", played = markup::spelled(&retry.played))
        }
        _ => status(&scene),
    });
    let control = |press| Control::Study(study.id, study.version, press);
    let button = |press, label, is_enabled: bool| {
        control(press)
            .button(label, Secondary)
            .disabled(!is_enabled)
    };
    let is_over = record.position().outcome().is_some();
    let mut extras = vec![button(
        Press::TakeBack,
        message!("button-take-back"),
        study.before_last_turn().is_some(),
    )];
    if study.retry.is_none() {
        extras.push(button(
            Press::Forward,
            message!("button-forward"),
            study.next_in_game().is_some(),
        ));
    }
    extras.push(button(Press::Hint, message!("button-hint"), !is_over));
    extras.push(button(Press::Post, message!("button-post"), true));
    let heading = &markup::lines(lines);
    if is_over {
        return MessageContent::new(heading)
            .board(scene)
            .rows(control::rows(extras));
    }
    let pad = PrivatePad {
        heading,
        record,
        entry,
    };
    let mut content = pad.content(
        |key| control(Press::Draft(key)),
        |typed| control(Press::Confirm(typed)),
    );
    if let Some(rows) = content.rows.as_mut().filter(|_| entry.is_untouched()) {
        pad::replace_clear(rows, extras);
    }
    content
}

pub fn hinted(study: &Study, analysis: &Analysis) -> MessageContent {
    let Some(best) = analysis.candidates.first() else {
        return board(study, &[], &Entry::default());
    };
    let company = short_name(study.record.position().mover());
    let hint = message!(
        "explore-hint",
        typed = markup::spelled(&best.steps),
        company,
        chance = percent(best.chance)
    );
    board(study, &[hint], &Entry::default()).board(Scene::of(&study.record).suggesting(&best.steps))
}

/// `judged` has the turn's chance, the better one's, and whether it was as good.
pub fn after_retry(
    study: &Study,
    from_step: usize,
    judged: Option<(f32, f32, bool)>,
) -> Vec<Message> {
    let verdict = judged.map(|(own, best, is_as_good)| match is_as_good {
        true => message!("retry-found", chance = percent(own)),
        false => message!("retry-missed", chance = percent(own), best = percent(best)),
    });
    let turns = study.record.turns();
    let since = turns.iter().filter(|turn| turn.steps.end > from_step);
    verdict.into_iter().chain(since.map(describe)).collect()
}

pub fn posted(player: PlayerId, study: &Study) -> MessageContent {
    let (player, scene) = (markup::mention(player), Scene::of(&study.record));
    MessageContent::new(message!("position-shared", player, status = status(&scene))).board(scene)
}
