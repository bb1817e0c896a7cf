//! The lesson's buttons, apart from its pad.

use hexroutes_game::typed::TypedMove;

use crate::Bot;
use crate::control::LessonPress;
use crate::interaction::{InteractionContext, Response};
use crate::pad::{DraftKey, Entry};
use crate::views::lesson::EXERCISES;

/// Returns `None` for a press that fits no exercise of this version.
pub fn press(
    bot: &Bot,
    interaction: &InteractionContext,
    index: usize,
    press: &LessonPress,
) -> Option<Response> {
    let exercise = EXERCISES.get(index)?;
    let record = exercise.record()?;
    let draft = DraftKey::Lesson(index, interaction.message);
    bot.caches.drafts.clear(draft);
    let start = || exercise.content(index, &record, &Entry::default());
    Some(match press {
        LessonPress::Start => Response::Private(start()),
        LessonPress::Show | LessonPress::Draft(_) => Response::Update(start()),
        LessonPress::Confirm(text) => {
            let typed: TypedMove = text.parse().ok()?;
            let steps = typed.fit(record.position()).ok()?;
            Response::Update(exercise.judge(index, &record, &steps))
        }
    })
}
