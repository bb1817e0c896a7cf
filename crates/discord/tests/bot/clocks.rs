//! Paces, time banks, claims, and who starts.

use hexroutes_engine::sail_home;
use hexroutes_game::{Phase, Position, Side, Step};
use hexroutes_matches::has_sure_way;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn minute_games_edit_one_board_and_ping_nobody() {
    for pace in ["1m", "2m", "3m+5s", "10m+10s"] {
        let table = Table::new().await;
        let first = table.begin(&[("pace", pace.into())]).await;
        let pings = table.pings_of(table.bob.user);
        let board = table.play(&RACE[..3]).await;
        assert_eq!(board.id, first.id);
        assert_eq!(table.pings_of(table.bob.user), pings);
        assert_says!(board.content, ":R>", message!("progress", turn = 4));
    }
}

#[tokio::test]
async fn ten_minutes_has_a_countdown_and_a_board_for_each_turn() {
    let table = Table::new().await;
    let first = table.begin(&[("pace", "10m".into())]).await;
    assert_says!(first.content, ":R>", message!("progress", turn = 1));
    let second = table.turn(&table.ann, "a4").await;
    assert_ne!(second.id, first.id);
    assert_eq!(second.pinged, [table.bob.user]);
}

#[tokio::test]
async fn a_bank_is_shown_outlasts_a_restart_and_runs_out() {
    let mut table = Table::new().await;
    let options = [("pace", "7d+1d".into()), ("rated", true.into())];
    table.begin(&options).await;
    table.wait(2 * DAY + HOUR / 2).await;
    let board = table.play(&RACE[..2]).await;
    assert_says!(
        board.content,
        message!("prompt-clock-banks"),
        "5 days 23 hours"
    );
    table.stop_bot().await;
    table.sandbox.advance(10 * DAY);
    table.start_bot().await;
    assert_says!(
        table.board_after(&board).await.content,
        message!("news-outage"),
        "5 days 23 hours"
    );
    assert_says!(
        table.time_out(6 * DAY).await.content,
        message!("ending-out-of-time", loser = mention(&table.ann)),
        message!("rating-changed-provisional")
    );
}

#[tokio::test]
async fn the_warning_for_a_bank_says_that_the_match_is_at_stake() {
    let table = Table::new().await;
    table.begin(&[("pace", "7d+1d".into())]).await;
    table.wait(6 * DAY).await;
    assert_says!(table.ann.transcript(), message!("alert-bank-running-out"));
}

#[tokio::test]
async fn a_bank_is_not_forfeited_while_no_events_come() {
    let table = Table::new().await;
    table.begin(&[("pace", "3m+5s".into())]).await;
    // Without events the bot sees no jump of the clock, so the last seconds are real ones.
    table.wait(170 * SECOND).await;
    let check = table.next_board(|| table.sandbox.stop_dispatches()).await;
    assert_says!(
        check.content,
        message!("news-excused"),
        message!("ready-continues", time = "3:00")
    );
}

#[tokio::test]
async fn a_match_with_no_clock_is_unrated_and_waits_a_month() {
    let table = Table::new().await;
    let options = [("pace", "none".into()), ("rated", true.into())];
    let board = table.begin(&options).await;
    assert_says!(board.content, message!("prompt-no-clock"));
    assert_says!(
        table.ann.transcript(),
        message!("challenge-no-clock-unrated")
    );
    let listed = private(table.ann.command("games", &[])).await;
    assert_says!(listed, message!("status-your-turn"));
    assert!(!listed.says(message!("games-state-due")), "{listed}");
    table.wait(29 * DAY).await;
    assert_says!(table.ann.transcript(), message!("alert-idle"));
    table.play(&RACE[..2]).await;
    assert_says!(
        table.time_out(30 * DAY).await.content,
        message!("ending-no-move", player = mention(&table.ann))
    );
}

#[tokio::test]
async fn first_chooses_who_starts_and_the_challenge_says_so() {
    let table = Table::new().await;
    let invitation = table.challenge(&[("first", "rival".into())]).await;
    assert_says!(
        invitation.content,
        message!("terms-first", player = mention(&table.bob))
    );
    answer(table.bob.press(&invitation, "Accept")).await;
    assert_says!(
        table.ann.sees(is_board).await.unwrap().content,
        turn_of(&table.bob)
    );
}

#[tokio::test]
async fn a_decided_game_is_claimed_by_its_winner_on_the_rivals_turn() {
    for pace in ["1d", "2m"] {
        let table = Table::new().await;
        table.begin(&[("pace", pace.into())]).await;
        let turns = ["a7", "a1", "b7 g7", "a2 g1", "c7 f7", "a3 g2", "d7 e7"];
        let board = table.play(&turns).await;
        assert_says!(board.content, message!("prompt-may-claim"));
        assert!(board.button("Sail home").is_some());
        assert_says!(
            private(table.bob.press(&board, "Claim win")).await,
            message!("refusal-nothing-to-claim")
        );
        let record = table.record().await;
        let last = table
            .next_board(|| table.ann.press(&board, "Claim win"))
            .await;
        assert_says!(
            last.content,
            message!("ending-claimed", loser = mention(&table.bob))
        );
        assert_eq!(table.record().await, record);
    }
}

#[tokio::test]
async fn the_fullest_pad_has_room_for_a_claim() {
    let table = Table::new().await;
    let options = [("pace", "3m+5s".into()), ("size", 11.into())];
    table.begin(&options).await;
    let turns = "a11,a1,b11 k11,a2 k1,c11 j11,a3 k2,d11 i11,a4 k3,e11 h11,a5 k4,f11 g11";
    let board = table.play(&Vec::from_iter(turns.split(','))).await;
    let last = table.next_board(|| table.ann.press(&board, "Claim win"));
    assert_says!(last.await.content, message!("ending-claimed"));
}

#[tokio::test]
async fn a_way_that_the_kraken_could_break_can_be_sailed_but_not_claimed() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let turns = ["a5", "a1", "b5 g5", "b1 a7", "c5 f5", "c1 b7", "d5 e5"];
    let board = table.play(&turns).await;
    assert_says!(board.content, message!("prompt-may-sail-home"));
    assert!(board.button("Claim win").is_none());
}

/// The turn that mends a sure way after Privateers, off the chance spots if it can be.
fn fill_gap(position: &Position) -> Vec<Step> {
    let side = position.mover();
    let mut turns = Vec::new();
    for fleet in position.legal_steps() {
        let sailed = position.play(fleet).unwrap();
        if sailed.outcome().is_some() {
            return vec![fleet];
        }
        for blockade in sailed.legal_steps() {
            if has_sure_way(&sailed.play(blockade).unwrap(), side) {
                turns.push((sailed.landed_on_spot(), vec![fleet, blockade]));
            }
        }
    }
    let safest = turns.into_iter().min_by_key(|&(draws_card, _)| draws_card);
    safest.expect("the gap can be filled").1
}

#[test]
fn a_way_that_may_be_claimed_wins_whatever_follows() {
    let rng = &mut StdRng::seed_from_u64(2021);
    let mut claims = 0;
    for _ in 0..600 {
        let mut position = Position::new("7 blueberry chance".parse().unwrap());
        let mut claimant = None;
        while position.outcome().is_none() {
            // A match never rests within a turn's placements, or before a card or a roll.
            if position.phase() == Phase::Fleet || position.phase().is_card_choice() {
                let is_sure = |&side: &Side| has_sure_way(&position, side);
                claimant = claimant.or(Side::BOTH.into_iter().find(is_sure));
            }
            let is_choice = !matches!(position.phase(), Phase::Card | Phase::Die);
            let steps = if is_choice && claimant == Some(position.mover()) {
                sail_home(&position).unwrap_or_else(|| fill_gap(&position))
            } else {
                vec![*position.legal_steps().choose(rng).unwrap()]
            };
            for step in steps {
                position = position.play(step).unwrap();
            }
        }
        if let Some(claimant) = claimant {
            assert_eq!(position.outcome().unwrap().winner, claimant, "{position}");
            claims += 1;
        }
    }
    assert!(claims > 100, "{claims}");
}
