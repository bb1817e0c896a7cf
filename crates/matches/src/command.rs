//! What can be asked of a match, and why it may say no.

use hexroutes_game::typed::{MoveError, TypedMove};
use hexroutes_game::{Size, Step};

use crate::ids::{MatchId, PlayerId, RequestId};
use crate::quiet::QuietHours;
use crate::time::Timestamp;
use crate::{
    BySeat, Chance, Clock, DealtOpening, Outage, PauseCause, RatingChange, Reason, Seat, Terms,
    Turn,
};

/// What a change needs from outside.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub now: Timestamp,
    pub chance: &'a dyn Chance,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub challenger: PlayerId,
    /// `None` invites anyone, or the computer if the terms name a level.
    pub opponent: Option<PlayerId>,
    pub terms: Terms,
    pub size: Size,
    pub chance: bool,
    /// `None` is the rulebook's free opening.
    pub opening: Option<DealtOpening>,
    /// The match that this one follows, and who starts now.
    pub rematch: Option<(MatchId, Seat)>,
    /// Those of the people known so far. Accepting brings them up to date.
    pub quiet: BySeat<Option<QuietHours>>,
}

#[derive(Clone, Debug)]
pub enum Command {
    /// A player acts.
    Request(Request),
    /// The computer has chosen, for itself or for a player who is sailing home.
    PlayAutomatically(Turn, AutomaticMove),
    /// The board for this turn became visible, which starts its clock.
    Shown(Turn, Timestamp),
    /// The board was sent at this time and no answer came, so it may be visible.
    MaybeShown(Turn, Timestamp),
    /// The board has just gone out of the players' reach.
    Hidden,
    /// The board is out of reach, and there is no telling since when.
    FoundHidden,
    /// This clock has run out, and the player could have acted in time.
    Expire(Clock),
    /// This clock has run out, but nothing shows that the player could have acted.
    Excuse(Clock),
    /// Gives back the time that an outage took. Doing so twice changes nothing.
    Credit(Outage),
    Pause(PauseCause),
    /// Pauses a match between strangers, one of whom cannot be shown it. They forfeit if that lasts.
    Unreachable(Seat, PauseCause),
    /// Ends a pause that has this cause.
    Unpause(PauseCause),
    /// Ends the match with no result.
    Abandon(Reason),
    /// Ends a challenge, unless it has been accepted meanwhile.
    CallOff(Reason),
    /// Resigns for someone who is leaving for good.
    Withdraw(PlayerId),
    /// Resigns for a seat whose player has left the tournament.
    Forfeit(Seat),
    /// Accepts a seek for someone who seeks the same.
    Pair {
        opponent: PlayerId,
        quiet: BySeat<Option<QuietHours>>,
        as_strangers: bool,
    },
    /// The result has been rated, or with `None` was over the pair's daily limit.
    Rate(Option<[RatingChange; 2]>),
}

#[derive(Clone, Debug)]
pub struct Request {
    /// The same for a repeat of this request, and for no other.
    pub id: RequestId,
    pub sent_at: Timestamp,
    pub player: PlayerId,
    /// The turn that a button was made for. Typed actions name theirs by when they were sent.
    pub turn: Option<Turn>,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Accepts a challenge, with both people's quiet hours as they are now.
    Accept(BySeat<Option<QuietHours>>),
    /// Declines a challenge, or withdraws one's own.
    Decline,
    /// Gives one's own challenge a dealt opening.
    Deal(DealtOpening),
    Ready,
    Move(TypedMove),
    Premove(TypedMove),
    CancelPremove,
    Swap,
    SailHome,
    /// Ends a decided game as its winner.
    ClaimWin,
    AskTakeback,
    AnswerTakeback {
        allow: bool,
    },
    Resign,
    /// Ends a pause, or else asks for the board again.
    Resume,
    /// Ends a pause in another place. Only a paused match may move, or a player could carry it off
    /// from their rival.
    ResumeElsewhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AutomaticMove {
    Steps(Vec<Step>),
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchMatch,
    /// This very request has been applied.
    Repeated,
    NotAPlayer,
    NotInvited,
    OwnChallenge,
    AlreadyAccepted,
    NotTheChallenger,
    AlreadyDealt,
    /// The challenge has changed since it was shown to whoever accepts it.
    TermsChanged,
    /// This person takes no challenges, or has blocked the other.
    Unwanted(PlayerId),
    /// Too many challenges were made lately. The next is allowed at this time.
    TooOften(Timestamp),
    /// These two people have an unanswered challenge already.
    AlreadyOffered,
    /// This person has lately declined. They may be asked again at this time.
    JustDeclined(PlayerId, Timestamp),
    /// Several challenges to this person were lately withdrawn. The next is allowed at this time.
    WithdrawnTooOften(PlayerId, Timestamp),
    TooManyMatches,
    ChannelBusy,
    RematchOffered,
    NotStarted,
    AlreadyReady,
    Over,
    Paused(PauseCause),
    NotPaused,
    NotYourTurn,
    /// It was meant for another turn.
    Stale,
    SentEarly,
    SentLate,
    /// The turn begins with a board that has not been shown yet.
    BoardNotUp,
    MoveError(MoveError),
    PremoveOnOwnTurn,
    NoPremove,
    NoSwap,
    NoWayHome,
    NothingToClaim,
    RatedTakeback,
    /// Tournament games and games between strangers have none.
    NoTakebacks,
    NothingToTakeBack,
    TakebackOfChance,
    TooManyTakebacks,
    TakebackPending,
    OwnTakeback,
}
