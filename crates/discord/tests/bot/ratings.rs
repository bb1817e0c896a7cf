//! Rated play.

use crate::assert_says;
use crate::table::*;

/// Begins a rated match and plays it far enough for a resignation to count.
pub async fn play_rated(table: &Table, pace: &str) {
    table
        .begin(&[("rated", true.into()), ("pace", pace.into())])
        .await;
    table.play(&RACE[..8]).await;
}

#[tokio::test]
async fn a_rated_match_changes_ratings_in_its_own_pool() {
    let table = Table::new().await;
    table.begin(&[("rated", true.into())]).await;
    assert!(table.turn(&table.ann, "a4").await.button("Swap").is_some());
    assert_says!(
        private(table.ann.command("takeback", &[])).await,
        message!("refusal-rated-takeback")
    );
    assert_says!(
        table.resign(&table.bob).await.content,
        message!("unrated-early-resignation")
    );

    for (pace, loser) in [("1d", &table.bob), ("30s", &table.ann)] {
        play_rated(&table, pace).await;
        let last = table.resign(loser).await;
        assert_says!(
            last.content,
            message!("rating-changed-provisional", rating = 1662, change = "+162"),
            message!(
                "rating-changed-provisional",
                player = mention(loser),
                rating = 1338,
                change = "-162"
            )
        );
    }
    let profile = shown(table.ann.command("profile", &[])).await;
    assert_says!(
        profile.content,
        message!("profile-speed-rating", rating = "1338?", games = 1),
        message!("profile-slow-rating", rating = "1662?", games = 1),
        "streak: 1 loss"
    );
    assert_eq!(profile.files[0].name, "ratings.png");
    assert_says!(
        private(table.ann.command("leaderboard", &[])).await,
        message!("leaderboard-speed"),
        message!("leaderboard-own-place", place = 2),
        message!("leaderboard-slow"),
        message!("standings-provisional")
    );
}

#[tokio::test]
async fn two_matches_that_end_at_once_are_each_rated_once() {
    let mut table = Table::new().await;
    let mut questions = Vec::new();
    for name in ["one", "two"] {
        table.go_to_new_channel(name);
        play_rated(&table, "1d").await;
        questions.push(shown(table.bob.command("resign", &[])).await);
    }
    let resignations: Vec<_> = questions
        .iter()
        .cycle()
        .take(4)
        .map(|question| table.bob.press(question, "Resign"))
        .collect();
    for resignation in resignations {
        answer(resignation).await;
    }
    assert_says!(
        private(table.ann.command("profile", &[])).await,
        message!("profile-slow-rating", rating = "1720?", games = 2)
    );
}

#[tokio::test]
async fn a_pairs_sixth_game_of_the_day_and_computer_games_are_unrated() {
    let table = Table::new().await;
    for number in 1..=7 {
        table.wait(if number == 7 { DAY } else { MINUTE }).await;
        play_rated(&table, "1d").await;
        let last = table.resign(&table.bob).await;
        assert_says!(
            last.content,
            if number == 6 {
                message!("unrated-daily-limit", count = 5)
            } else {
                message!("rating-changed-provisional")
            }
        );
    }
    table
        .next_board(|| {
            table.ann.command(
                "challenge",
                &[
                    ("level", 1.into()),
                    ("rated", true.into()),
                    ("thread", false.into()),
                ],
            )
        })
        .await;
    assert_says!(
        table.resign(&table.ann).await.content,
        message!("unrated-computer")
    );
    assert_says!(
        private(table.ann.command("profile", &[])).await,
        message!("profile-slow-rating", games = 6)
    );
}

#[tokio::test]
async fn a_provisional_rating_ranks_below_a_settled_one() {
    let table = Table::new().await;
    play_rated(&table, "1d").await;
    table.resign(&table.bob).await;
    let settle_bob = format!(
        "UPDATE ratings SET deviation = 60 WHERE player_id = {}",
        table.bob.user
    );
    table.database.execute(&settle_bob).await;
    for (asker, place) in [(&table.bob, 1), (&table.ann, 2)] {
        let board = private(asker.command("leaderboard", &[])).await;
        assert_says!(
            board,
            format!("` {place}` {}", mention(asker)),
            message!("leaderboard-own-place", place)
        );
    }
}
