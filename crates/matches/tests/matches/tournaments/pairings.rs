//! Who meets whom, with random results, absences, withdrawals and late joins.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

fn random_result(rng: &mut StdRng) -> GameResult {
    let seat = Seat::BOTH[rng.random_range(0..2)];
    match rng.random_range(0..30) {
        0 => GameResult::RivalAbsent(seat),
        1 => GameResult::BothAbsent,
        2 => GameResult::Abandoned,
        _ => GameResult::Won(seat),
    }
}

fn present(cup: &Tournament) -> Vec<usize> {
    (0..cup.entrants().len())
        .filter(|&seed| cup.entrants()[seed].is_present())
        .collect()
}

fn byes(cup: &Tournament, seed: usize) -> usize {
    let pairings = cup.rounds().iter().flatten();
    pairings
        .filter(|&&pairing| pairing == Pairing::Bye(Seed(seed)))
        .count()
}

fn met(cup: &Tournament) -> Vec<[usize; 2]> {
    cup.rounds().iter().flat_map(meetings).collect()
}

/// Tries every way, so it is for a few players only.
fn can_pair(left: &[usize], may_rest: &[usize], met: &[[usize; 2]]) -> bool {
    let Some((&first, rest)) = left.split_first() else {
        return true;
    };
    let with = |&rival: &usize| {
        let others: Vec<usize> = rest.iter().copied().filter(|&seed| seed != rival).collect();
        !met.contains(&[first, rival]) && can_pair(&others, may_rest, met)
    };
    left.len() % 2 == 1 && may_rest.contains(&first) && can_pair(rest, &[], met)
        || rest.iter().any(with)
}

#[test]
fn a_swiss_keeps_its_promises_whatever_happens() {
    let (mut ended_early, mut second_byes) = (0, 0);
    for case in 0..400 {
        let rng = &mut StdRng::seed_from_u64(case);
        let mut joined = rng.random_range(2..if case % 8 == 0 { 60 } else { 9 });
        let rounds = Some(rng.random_range(1..=9));
        let mut club = Club::begun(
            Plan {
                rounds,
                ..plan(Format::Swiss, Pace::Day)
            },
            joined,
        );
        while club.cup.is_running() {
            let before = club.cup.clone();
            let (present, met) = (present(&before), met(&before));
            let fewest = present.iter().map(|&seed| byes(&before, seed)).min();
            let mut may_rest = present.clone();
            may_rest.retain(|&seed| Some(byes(&before, seed)) == fewest);

            let games = club.start_round();
            if club.cup.finish() == Some(Finish::NoPairingLeft) {
                assert!(
                    present.len() < 2 || !can_pair(&present, &may_rest, &met),
                    "case {case}"
                );
                ended_early += 1;
                break;
            }
            let round = club.cup.rounds().last().unwrap();
            assert!(
                meetings(round).iter().all(|pair| !met.contains(pair)),
                "case {case}"
            );
            let mut placed = meetings(round).concat();
            if let Some(&Pairing::Bye(Seed(seed))) = round.last() {
                assert!(may_rest.contains(&seed), "case {case}");
                second_byes += byes(&before, seed);
                placed.push(seed);
            }
            placed.sort();
            assert_eq!(placed, present, "case {case}");

            club.end_games(&games, |_| random_result(rng));
            let someone = player(rng.random_range(0..joined));
            let change = match rng.random_range(0..6) {
                0 => Command::Leave(someone),
                1 => Command::Forget(someone),
                2 => Command::Join(someone),
                3 => Command::Join(player(joined)),
                _ => continue,
            };
            joined += 1;
            club.apply(change).ok();
        }
        let cup = &club.cup;
        let wins = cup
            .games()
            .filter(|(_, game)| game.winner().is_some())
            .count();
        let all_byes: usize = (0..cup.entrants().len()).map(|seed| byes(cup, seed)).sum();
        let points: u32 = cup.standings().iter().map(|standing| standing.points).sum();
        assert_eq!(points as usize, wins + all_byes, "case {case}");
        assert!(cup.rounds().len() <= cup.planned_rounds());
    }
    assert!(
        ended_early > 50 && second_byes > 0,
        "{ended_early}, {second_byes}"
    );
}

#[test]
fn a_swiss_shares_starts_evenly_and_leaves_one_unbeaten() {
    for case in 0..24 {
        let rng = &mut StdRng::seed_from_u64(case);
        let players = [8, 16, 32, 64][case as usize % 4];
        let mut club = Club::begun(plan(Format::Swiss, Pace::Day), players);
        club.play_out(|_| GameResult::Won(Seat::BOTH[rng.random_range(0..2)]));
        let balances = club.cup.start_balances();
        assert!(
            balances.iter().all(|balance| balance.abs() <= 2),
            "case {case}: {balances:?}"
        );
        let standings = club.cup.standings();
        assert_eq!(standings[0].points, players.ilog2(), "case {case}");
        assert!(standings[1].points < standings[0].points, "case {case}");
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_and_the_last_seed_rests() {
    let mut club = Club::begun(plan(Format::Swiss, Pace::Day), 9);
    club.start_round();
    let round = &club.cup.rounds()[0];
    assert_eq!(meetings(round), [[0, 4], [1, 5], [2, 6], [3, 7]]);
    assert_eq!(round.last(), Some(&Pairing::Bye(Seed(8))));
}

#[test]
fn a_block_is_honoured_while_it_can_be_and_a_late_one_dodges_nobody() {
    let three_rounds = Plan {
        rounds: Some(3),
        ..plan(Format::Swiss, Pace::Day)
    };
    let round_of_meeting = |blocked: usize, from_round: usize| {
        let mut club = Club::begun(three_rounds.clone(), 4);
        for round in 0..3 {
            let blocks =
                Vec::from_iter((round >= from_round).then_some([player(blocked), player(0)]));
            club.apply(Command::Pair(blocks)).unwrap();
            let games = club.start_games();
            club.end_games(&games, favourite_wins);
        }
        (club.cup.rounds().iter()).position(|round| meetings(round).contains(&[0, blocked]))
    };
    assert_eq!(round_of_meeting(2, 0), Some(2));
    assert_eq!(round_of_meeting(1, 0), Some(2));
    assert_eq!(round_of_meeting(1, 1), Some(1));
}

#[test]
fn in_a_league_everyone_meets_once_and_starts_half_their_games() {
    for (players, pace) in
        (2..=12).flat_map(|players| [(players, Pace::Day), (players, Pace::Minute)])
    {
        let mut club = Club::begun(plan(Format::League, pace), players);
        let first = club.start_round();
        let games = players * (players - 1) / 2;
        assert_eq!(
            first.len(),
            if pace == Pace::Day {
                games
            } else {
                players / 2
            }
        );
        club.end_games(&first, favourite_wins);
        club.play_out(favourite_wins);
        let met = met(&club.cup);
        assert_eq!(
            (met.len(), HashSet::<&_>::from_iter(&met).len()),
            (games, games)
        );
        for round in club.cup.rounds() {
            let seeds = meetings(round).concat();
            assert_eq!(HashSet::<&_>::from_iter(&seeds).len(), seeds.len());
        }
        assert!(
            club.cup
                .start_balances()
                .iter()
                .all(|balance| balance.abs() <= 1)
        );
        assert_eq!(club.cup.standings()[0].points as usize, players - 1);
    }
}

#[test]
fn a_knockout_gives_byes_to_the_best_and_keeps_them_apart() {
    let mut club = Club::begun(plan(Format::Knockout, Pace::Day), 6);
    assert_eq!(club.cup.games_ahead(), 2);
    club.play_out(favourite_wins);
    let rounds: Vec<_> = club.cup.rounds().iter().map(meetings).collect();
    assert_eq!(
        rounds,
        [vec![[3, 4], [2, 5]], vec![[0, 3], [1, 2]], vec![[0, 1]]]
    );
    assert_eq!(club.podium(), [(0, 1), (1, 2), (2, 3), (3, 3)]);
}

#[test]
fn a_knockout_ends_with_one_winner_whatever_happens() {
    for case in 0..100 {
        let rng = &mut StdRng::seed_from_u64(case);
        let players = rng.random_range(2..if case == 0 { 257 } else { 40 });
        let mut club = Club::begun(plan(Format::Knockout, Pace::Minute), players);
        while club.cup.is_running() {
            club.apply(Command::Leave(player(rng.random_range(0..players))))
                .ok();
            let ahead = club.cup.games_ahead();
            let games = club.start_round();
            assert!(games.len() <= ahead, "case {case}");
            club.end_games(&games, |_| random_result(rng));
        }
        let left = (0..players).filter(|&seed| !club.cup.is_knocked_out(Seed(seed)));
        assert_eq!(
            (left.count(), club.cup.games().count()),
            (1, players - 1),
            "case {case}"
        );
    }
}
