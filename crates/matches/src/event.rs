//! What a command caused, for those who show the match.

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A challenge awaits its answer.
    Invited,
    /// The challenge now has a dealt opening.
    Dealt,
    Accepted,
    ReadyCheckOpened,
    /// One player is ready, and the other is not yet.
    Ready(Seat),
    /// Play begins, or goes on after a ready check.
    PlayBegan,
    /// The record grew, starting at this step.
    Played {
        seat: Seat,
        from_step: usize,
        by: PlayedBy,
    },
    Swapped(Seat),
    /// A request lapses with the turn in which it was made, which has no event of its own.
    TakebackAsked(Seat),
    TakebackRefused,
    TookBack {
        seat: Seat,
        to_step: usize,
        /// The rival had replied, and that turn went too.
        undid_reply: bool,
    },
    PremoveDropped(Seat),
    WayHomeBroken(Seat),
    /// This seat is now to move, and has yet to be told.
    MoverChanged(Seat),
    /// Something new is asked of the players: a ready check, a turn or a card's choice.
    TurnOpened,
    /// The clock waits until a board is shown.
    ClockStopped,
    ClockStarted,
    /// The clock will start again, after an interruption.
    Restarted(RestartCause),
    /// A player wants to see the board again.
    BoardRequested,
    Paused,
    /// No place is left in which to show the match to this stranger.
    Unreachable(Seat),
    Ended {
        /// False if it ended as a challenge.
        was_accepted: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    Player,
    Premove,
    Computer,
    Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestartCause {
    Outage,
    /// The clock ran out, but the players may have been unable to act.
    Excused,
    Resumed,
}
