//! What must hold of the records and the channels, whatever happened on the way.

use std::time::Duration;

use hexroutes::game::Step;
use hexroutes_game::scene::Scene;
use hexroutes_words::board::alt_text;

use crate::duel::{Duel, is_confirmation, turn_of};
use crate::players::SentMove;
use crate::stored::Stored;

/// After this long Discord has forgotten a nonce, and a retry does post again.
const NONCE_LIFE: Duration = Duration::from_secs(180);

impl SentMove {
    /// Whether the player was told that it was played, if they were told anything.
    fn verdict(&self) -> Option<bool> {
        let message = self.interaction.peek()?.message?;
        (!message.loading).then(|| is_confirmation(&message.content))
    }
}

/// Each record is made of the moves sent for it, each in its place: all that were confirmed, once,
/// and none that was refused. Returns how many were confirmed.
pub fn moves(stored: &[Stored], moves: &[SentMove]) -> usize {
    let mut found = 0;
    for game in stored {
        let sent: Vec<_> = moves
            .iter()
            .filter(|sent| sent.match_id == game.id)
            .collect();
        let (steps, mut at) = (game.record.steps(), 0);
        while at < steps.len() {
            if steps[at].cell().is_none() {
                at += 1;
                continue;
            }
            let fits = |sent: &&&SentMove| {
                sent.after_steps == at
                    && steps[at..].starts_with(&sent.steps)
                    && sent.verdict() != Some(false)
            };
            let played = sent.iter().filter(fits).max_by_key(|sent| sent.verdict());
            let played =
                played.unwrap_or_else(|| panic!("nobody played step {at} of {}", game.record));
            found += usize::from(played.verdict().is_some());
            at += played.steps.len();
        }
    }
    let confirmed = moves.iter().filter(|sent| sent.verdict() == Some(true));
    assert_eq!(found, confirmed.count(), "confirmed moves in the records");
    found
}

pub fn no_clock_ran_out(stored: &[Stored]) {
    for game in stored {
        assert!(
            !game.record.steps().contains(&Step::Void),
            "{}",
            game.record
        );
        if let Some(ending) = game.ending() {
            let by_play = game
                .record
                .position()
                .outcome()
                .map(|outcome| outcome.winner);
            let is_fair =
                ending["reason"] == "resigned" || by_play.is_some() && by_play == game.winner();
            assert!(is_fair, "match {} ended as {ending}", game.id);
        }
    }
}

/// Each match's last board shows its record, and no board was posted twice.
pub fn boards(stored: &[Stored], duels: &[Duel]) {
    for game in stored.iter().filter(|game| game.stage != "invited") {
        let duel = duels
            .iter()
            .find(|duel| duel.channel.0 == game.channel)
            .unwrap();
        let (id, mut boards) = (game.id.to_string(), duel.boards());
        boards.retain(|board| turn_of(board).is_some_and(|turn| turn.contains(&id)));
        let mut scene = Scene::of(&game.record);
        if game.ending().is_some() && game.record.position().outcome().is_none() {
            scene = scene.ended(game.winner());
        }
        let transcript = || duel.players[0].transcript();
        let shown = boards.last().and_then(|board| board.files[0].alt.clone());
        assert_eq!(
            shown,
            Some(alt_text(&scene)),
            "match {id}:\n{}",
            transcript()
        );
        for [earlier, later] in boards.array_windows() {
            let is_repeat = turn_of(earlier) == turn_of(later)
                && later.created.since(earlier.created) < NONCE_LIFE
                && !later.content.contains("I was offline");
            assert!(
                !is_repeat,
                "board {} is a repeat:\n{}",
                later.id,
                transcript()
            );
        }
    }
}
