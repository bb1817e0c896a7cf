//! What each button and menu means. It is all in the custom id, so it survives a restart.

use hexroutes_matches::ids::{MatchId, PlayerId, RequestId, TournamentId};
use hexroutes_matches::puzzle::Progress;
use hexroutes_matches::{Seat, Turn};
use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use crate::MatchView;
use crate::pad::Key;

pub const BUTTONS_PER_ROW: usize = 5;

/// The names are in messages that outlive any version of the bot: add to them, never rename.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// For a match, as it stood at a turn.
    Game(MatchId, Turn, Press),
    /// Shows a game after this many turns. The last field keeps ids in one message distinct.
    Step(Replayed, usize, u8),
    /// Asks for a link to the analysis board.
    Analyse(Replayed),
    /// A page of the presser's history, perhaps against one rival.
    History(Option<PlayerId>, u32),
    /// A menu of the presser's finished matches.
    PickReplay,
    PickReview,
    /// Menus that ask which match a command meant.
    PickResign,
    PickResume,
    PickEnd,
    /// Says no to a question that was put to this person.
    Cancel(PlayerId),
    Lesson(usize, LessonPress),
    Puzzle(Progress, PuzzlePress),
    /// On a board of `/explore` or `Retry`, as it stood after so many changes.
    Study(RequestId, u32, StudyPress),
    Review(Replayed),
    /// Shows a turn beside this better one.
    Mistake(Replayed, usize, String),
    /// Opens the position before a turn, for which this one was better.
    Retry(Replayed, usize, String),
    Rules,
    PlayComputer,
    Forget,
    Tournament(TournamentId, TournamentPress),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentPress {
    Join,
    CheckIn,
    /// Asks first, if it would cost a game.
    Leave,
    ConfirmLeave,
    /// Asks first, if the tournament is planned for later.
    Start,
    ConfirmStart,
    ConfirmCancel,
    /// Says no to any of those questions.
    GoBack,
    Standings,
    /// Asks for a link to its page.
    LiveBoards,
    /// Turns the private standings to this page.
    Page(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Accept,
    Decline,
    Withdraw,
    /// Switches a challenge to a dealt opening.
    Deal,
    Ready,
    /// On a speed board's pad.
    Tap(Key),
    OpenPad,
    /// Asks for a link to the web board.
    OpenBoard,
    /// On the private pad.
    Draft(Key),
    /// Carries its move, so that what is played is what was previewed.
    Confirm(String),
    /// The same, under a question about a move that was typed.
    ConfirmChat(String),
    Swap,
    SailHome,
    ClaimWin,
    Hint,
    /// Asks first.
    Resign,
    ConfirmResign,
    /// From before the button carried its premove.
    CancelPremove,
    CancelQueued(String),
    /// Under the question which match `/takeback` meant.
    AskTakeback,
    Takeback(bool),
    TextBoard,
    Watch,
    Follow(bool),
    /// From before the button said whether the players had swapped.
    Predict(Seat),
    /// Predicts a win for the player in this seat.
    Back {
        seat: Seat,
        after_swap: bool,
    },
    /// Blocks the stranger in this match, or takes that back.
    Block(bool),
    Rematch,
    Replay,
    Review,
    /// From before [`Control::Mistake`].
    Better(usize, String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonPress {
    Start,
    Show,
    Draft(Key),
    Confirm(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzlePress {
    /// In a new private message.
    Start,
    Show,
    Draft(Key),
    Confirm(String),
    Hint,
    Solution,
    Next,
    Share,
    OpenBoard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyPress {
    Draft(Key),
    Confirm(String),
    TakeBack,
    Forward,
    Hint,
    Post,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replayed {
    Match(MatchId),
    Pasted(RequestId),
}

impl Control {
    pub fn of(game: &MatchView, press: Press) -> Self {
        Self::Game(game.id(), game.turn(), press)
    }

    pub fn parse(custom_id: &str) -> Option<Self> {
        serde_json::from_str(custom_id).ok()
    }

    pub const fn turn(&self) -> Option<Turn> {
        match self {
            Self::Game(_, turn, _) => Some(*turn),
            _ => None,
        }
    }

    pub fn id(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn button(&self, label: impl Into<String>, style: ButtonStyle) -> CreateButton {
        CreateButton::new(self.id()).label(label).style(style)
    }
}

/// Lets buttons flow over as many rows as they need.
pub fn rows(buttons: impl IntoIterator<Item = CreateButton>) -> Vec<CreateActionRow> {
    let buttons: Vec<CreateButton> = buttons.into_iter().collect();
    buttons
        .chunks(BUTTONS_PER_ROW)
        .map(|row| CreateActionRow::Buttons(row.to_vec()))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use proptest::prelude::*;

    use super::*;

    #[test]
    fn ids_keep_their_form_and_fit() {
        let game = |press| Control::Game(MatchId(NonZeroU64::MAX), Turn(999), press);
        let longest = game(Press::Better(999, "fleet m13 blockade m12".into()));
        assert_eq!(
            longest.id(),
            r#"{"game":[18446744073709551615,999,{"better":[999,"fleet m13 blockade m12"]}]}"#
        );
        assert!(longest.id().len() <= 100);
        assert_eq!(
            Control::parse(r#"{"game":[18446744073709551615,999,{"tap":{"column":2}}]}"#),
            Some(game(Press::Tap(Key::Column(2))))
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(2021),
            failure_persistence: None,
            ..ProptestConfig::with_cases(256)
        })]

        #[test]
        fn a_damaged_id_is_refused_or_read_whole(at in 0..40_usize, cut in 0..4_usize, junk in ".{0,3}") {
            let mut id = r#"{"game":[1234567890123,7,{"draft":{"row":10}}]}"#.to_owned();
            id.replace_range(at..at + cut, &junk);
            if let Some(control) = Control::parse(&id) {
                prop_assert_eq!(Control::parse(&control.id()), Some(control));
            }
        }
    }
}
