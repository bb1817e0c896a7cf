//! Claiming a game that is decided.

use hexroutes_game::{Record, Side};
use hexroutes_matches::*;

use crate::fixture::*;

/// Ann's last turn completes a way along the bottom row.
const SPAN: [&str; 11] = [
    "a7", "a1", "b7 g7", "a2 g1", "c7 f7", "a3 g2", "c6 e7", "a4 g3", "c5 g6", "a5 g4", "c4 d7",
];

#[test]
fn only_the_player_whose_pieces_span_the_sea_may_claim() {
    let mut challenge = challenge(Pace::Day);
    challenge.terms.rated = true;
    let mut f = Fixture::accepted(&challenge);
    f.play(&SPAN[..10]);
    assert_eq!(f.act(ANN, Action::ClaimWin), Err(Refusal::NothingToClaim));
    f.play(&SPAN[10..]);
    assert_eq!(f.act(BOB, Action::ClaimWin), Err(Refusal::NothingToClaim));

    let record = f.game.record().clone();
    f.act(ANN, Action::ClaimWin).unwrap();
    assert_eq!(f.result(), Some((Some(Seat::Challenger), Reason::Claimed)));
    assert_eq!(f.game.record(), &record);
    assert_eq!(f.game.finished().unwrap().pool, Some(Pool::Slow));
}

#[test]
fn a_decided_game_whose_thread_is_deleted_keeps_its_winner() {
    let mut f = Fixture::playing(Pace::Day);
    f.play(&SPAN);
    f.apply(Command::Pause(PauseCause::ChannelGone)).unwrap();
    f.time_out();
    assert_eq!(f.result(), Some((Some(Seat::Challenger), Reason::Claimed)));
}

#[test]
fn a_way_over_a_chance_spot_is_not_sure_while_the_kraken_waits() {
    // Blueberry's way runs along row 5, over the spot at e5.
    let steps = "fleet a5,fleet a1,fleet b5,blockade g5,fleet b1,blockade a7,fleet c5,blockade f5,\
        fleet c1,blockade b7,fleet d5,blockade e5";
    for (kind, is_sure) in [("plain", true), ("chance", false)] {
        let record: Record = format!("7 blueberry {kind},{steps}").parse().unwrap();
        assert!(record.position().way_home(Side::Blueberry).is_some());
        assert_eq!(has_sure_way(record.position(), Side::Blueberry), is_sure);
    }
}

#[test]
fn resigning_a_decided_game_counts_however_early() {
    let mut challenge = challenge(Pace::Day);
    challenge.terms.rated = true;
    let mut f = Fixture::accepted(&challenge);
    f.play(&["a7", "a1", "b7 g7", "a2 g1", "c7 f7", "a3 g2"]);
    let undecided = f.game.clone();
    f.play(&["d7 e7"]);
    for (game, pool) in [(f.game.clone(), Some(Pool::Slow)), (undecided, None)] {
        f.game = game;
        f.act(BOB, Action::Resign).unwrap();
        assert_eq!(f.game.finished().unwrap().pool, pool);
    }
}
