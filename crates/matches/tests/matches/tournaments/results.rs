//! Results that are repeated, missing, forfeited or set by the organiser.

use super::*;

#[test]
fn a_result_or_a_round_counts_once() {
    let mut club = Club::begun(plan(Format::Swiss, Pace::Day), 4);
    let games = club.start_round();
    assert_eq!(club.apply(Command::Pair(Vec::new())), Err(Refusal::Stale));
    club.end_games(&games[..1], favourite_wins);
    let again = Command::GameEnded(games[0].0, GameResult::BothAbsent);
    assert_eq!(club.apply(again), Err(Refusal::Stale));
    assert_eq!(club.cup.stage(), Stage::Playing);
}

#[test]
fn a_no_show_is_withdrawn_and_their_later_league_games_are_walkovers() {
    let mut club = Club::begun(plan(Format::League, Pace::Minute), 4);
    let mut played = 0;
    club.play_out(|game| {
        played += 1;
        match game.seat_of(Seed(0)) {
            Some(seat) => GameResult::RivalAbsent(seat.rival()),
            None => favourite_wins(game),
        }
    });
    assert_eq!(played, 4);
    assert_eq!(club.podium(), [(1, 1), (2, 2), (3, 3)]);
}

#[test]
fn with_no_winner_the_higher_seed_goes_on() {
    for result in [GameResult::BothAbsent, GameResult::Abandoned] {
        let mut club = Club::begun(plan(Format::Knockout, Pace::Day), 4);
        club.play_round(|_| result);
        club.start_round();
        assert_eq!(meetings(&club.cup.rounds()[1]), [[0, 1]]);
    }
}

#[test]
fn leaving_forfeits_a_game_but_a_result_that_came_first_stands() {
    let mut club = Club::begun(plan(Format::Knockout, Pace::Day), 2);
    let games = club.start_round();
    let (id, game) = games[0];
    club.apply(Command::Leave(player(0))).unwrap();
    assert_eq!(
        club.job(),
        Some(Job::Forfeit(id, game.seat_of(Seed(0)).unwrap()))
    );
    club.end_games(&games, favourite_wins);
    assert_eq!(club.podium(), [(0, 1), (1, 2)]);
}

#[test]
fn the_organisers_result_stops_the_match_and_outranks_it() {
    let mut club = Club::begun(plan(Format::Knockout, Pace::Day), 4);
    let games = club.start_round();
    assert_eq!(club.set_result(0, 1), Err(Refusal::NoSuchGame));
    club.set_result(3, 0).unwrap();
    assert_eq!(club.set_result(3, 0), Err(Refusal::SameResult));
    assert_eq!(club.job(), Some(Job::StopGame(games[0].0)));
    club.end_games(&games, favourite_wins);
    club.play_round(favourite_wins);
    assert_eq!(club.podium(), [(1, 1), (3, 2)]);

    assert_eq!(club.set_result(0, 3), Err(Refusal::ResultIsBuiltOn));
    let events = club.set_result(3, 1).unwrap();
    assert_eq!(events.last(), Some(&Event::PodiumCorrected));
    assert_eq!(club.podium(), [(3, 1), (1, 2)]);
}

#[test]
fn someone_removed_cannot_come_back_or_win() {
    let mut club = Club::begun(plan(Format::League, Pace::Minute), 4);
    club.play_round(favourite_wins);
    club.play_round(favourite_wins);
    let remove = Command::Remove {
        player: player(0),
        by: ORGANISER,
    };
    club.apply(remove).unwrap();
    assert_eq!(
        club.apply(Command::Join(player(0))),
        Err(Refusal::WasRemoved)
    );
    club.play_out(favourite_wins);
    assert!(club.podium().iter().all(|&(seed, _)| seed != 0));
    assert_eq!(club.podium()[0].1, 1);
}

#[test]
fn a_cancelled_tournament_stops_its_games_and_has_no_podium() {
    let mut club = Club::begun(plan(Format::Swiss, Pace::Day), 2);
    let games = club.start_round();
    club.apply(Command::Cancel { by: ORGANISER }).unwrap();
    assert_eq!(club.job(), Some(Job::StopGame(games[0].0)));
    club.end_games(&games, favourite_wins);
    assert_eq!((club.job(), club.podium()), (None, vec![]));
    assert_eq!(club.set_result(0, 1), Err(Refusal::Over));
}

#[test]
fn an_organiser_cannot_stop_their_own_rated_game_or_make_anyone_resign() {
    let mut club = Club::begun(
        Plan {
            rated: true,
            ..plan(Format::Swiss, Pace::Day)
        },
        2,
    );
    let games = club.start_round();
    let (own, rival) = (player(0), player(1));
    let result = Command::SetResult {
        winner: own,
        loser: rival,
        is_void: true,
        by: own,
    };
    assert_eq!(club.apply(result), Err(Refusal::OwnRatedGame));
    let remove = |by| Command::Remove { player: rival, by };
    assert_eq!(club.apply(remove(own)), Err(Refusal::OwnRatedGame));
    club.apply(remove(ORGANISER)).unwrap();
    assert_eq!(club.job(), Some(Job::StopGame(games[0].0)));
    club.end_games(&games, |_| GameResult::Abandoned);
    assert_eq!(club.podium(), [(0, 1)]);
}

#[test]
fn nobody_wins_a_title_by_staying_away() {
    let mut club = Club::begun(plan(Format::Knockout, Pace::Minute), 2);
    club.play_out(|_| GameResult::BothAbsent);
    assert_eq!(club.podium(), []);
}
