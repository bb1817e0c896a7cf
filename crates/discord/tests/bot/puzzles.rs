//! Puzzles: solving, rating, the daily post, and the lesson on tactics.

use hexroutes_engine::{Puzzle, Solution, legal_turns};
use hexroutes_game::Step;
use hexroutes_matches::puzzle::{Day, Progress};
use hexroutes_sandbox::{Actor, Arg, Message, Permissions};
use hexroutes_service::puzzles::choosing;

use crate::table::*;

/// The puzzle that a message's buttons are for.
fn shown_in(board: &Message) -> (Progress, Puzzle) {
    let id = board
        .buttons()
        .find_map(|button| button.custom_id.as_deref());
    let control: serde_json::Value = serde_json::from_str(id.unwrap()).unwrap();
    let progress: Progress = serde_json::from_value(control["puzzle"][0].clone()).unwrap();
    let puzzle = Puzzle::numbered(progress.0.into());
    (progress, puzzle)
}

fn typed(turn: &[Step]) -> String {
    turn.iter()
        .map(|step| step.cell().unwrap().to_string().to_uppercase() + ", ")
        .collect()
}

async fn answer_with(player: &Actor, turn: &[Step]) -> Message {
    shown(player.command("puzzle", &[("answer", typed(turn).into())])).await
}

/// Types the least likely solution at each step.
async fn solve(player: &Actor, board: &Message) -> Message {
    let (mut solutions, mut last) = (shown_in(board).1.solutions, board.clone());
    while let Some(Solution { turn, next, .. }) = solutions.pop() {
        (last, solutions) = (answer_with(player, &turn).await, next);
    }
    assert!(last.content.contains("**Solved.**"), "{}", last.content);
    last
}

async fn solve_todays(player: &Actor) -> Message {
    solve(player, &shown(player.command("puzzle", &[])).await).await
}

fn wrong_turn(puzzle: &Puzzle) -> Vec<Step> {
    let is_wrong = |turn: &Vec<Step>| {
        puzzle
            .solutions
            .iter()
            .all(|solution| solution.turn != *turn)
    };
    legal_turns(puzzle.record.position())
        .into_iter()
        .find(is_wrong)
        .unwrap()
}

/// Enters a turn on a private pad, and confirms it.
pub async fn tap_in(player: &Actor, mut pad: Message, turn: &[Step]) -> Message {
    for cell in turn.iter().map(|step| step.cell().unwrap().to_string()) {
        let keys = match pad.button(&cell) {
            Some(_) => vec![&cell[..]],
            None => vec![&cell[..1], &cell[1..]],
        };
        for key in keys {
            pad = shown(player.press(&pad, key)).await;
        }
    }
    shown(player.press(&pad, "Confirm")).await
}

#[tokio::test]
async fn todays_is_the_same_for_everyone_and_only_a_first_try_is_rated() {
    let table = Table::new().await;
    let (ann, bob) = (&table.ann, &table.bob);
    let first = shown(ann.command("puzzle", &[])).await;
    let (progress, puzzle) = shown_in(&first);
    assert_eq!(
        shown_in(&shown(bob.command("puzzle", &[])).await).0,
        progress
    );
    assert!(!first.content.contains("Theme"));

    for slip in ["fleet", "a1 a1"] {
        assert!(
            private(ann.command("puzzle", &[("answer", slip.into())]))
                .await
                .contains("cost you nothing")
        );
    }
    let refuted = answer_with(ann, &wrong_turn(&puzzle)).await;
    assert!(
        refuted.content.contains('❌') && refuted.content.contains("(-"),
        "{}",
        refuted.content
    );
    assert!(refuted.button("Try again").is_some());
    let solved = solve(ann, &first).await;
    assert!(!solved.content.contains("rating is now") && solved.content.contains("Theme"));
    assert!(solve(bob, &first).await.content.contains("(+"));

    let next = shown(ann.press(&solved, "Next puzzle")).await;
    assert_ne!(shown_in(&next).0.0, progress.0);
    let hinted = shown(ann.press(&next, "Hint")).await;
    assert!(hinted.content.contains("Hint:") && hinted.content.contains("(-"));
    assert!(alt(&hinted).contains("Suggested"), "{}", alt(&hinted));
    let unfinished = shown(ann.command("puzzle", &[])).await;
    assert_eq!(shown_in(&unfinished).0, shown_in(&next).0);
    assert!(!solve(ann, &next).await.content.contains("rating is now"));
    assert!(table.spectator.messages().is_empty(), "answers are private");
}

#[tokio::test]
async fn the_lesson_on_tactics_is_played_on_the_pad_and_is_not_rated() {
    let table = Table::new().await;
    let ann = &table.ann;
    let mut board = shown(ann.command("help", &[])).await;
    board = shown(ann.press(&board, "Lesson")).await;
    for cells in ["a4", "b4 c4", "c4 d3", "d4 f4", "e4", "g4", "c2 c1"] {
        if board.button("Next").is_some() {
            board = shown(ann.press(&board, "Next")).await;
        }
        let turn: Vec<Step> = cells
            .split(' ')
            .map(|cell| Step::Fleet(cell.parse().unwrap()))
            .collect();
        board = tap_in(ann, board, &turn).await;
    }
    for (button, idea) in [
        ("Tactics", "double threat"),
        ("Next", "bridge"),
        ("Next", "Shut"),
    ] {
        board = shown(ann.press(&board, button)).await;
        assert!(board.content.contains(idea), "{}", board.content);
        let mut solutions = shown_in(&board).1.solutions;
        while let Some(Solution { turn, next, .. }) = solutions.pop() {
            (board, solutions) = (tap_in(ann, board, &turn).await, next);
        }
        assert!(board.content.contains("**Solved.**"));
        table.wait(MINUTE).await;
    }
    assert!(board.button("Play the computer").is_some());
    table.until_count("puzzle_tries", 0).await;
}

#[tokio::test]
async fn a_shared_result_spoils_nothing_and_a_seen_solution_earns_no_streak() {
    let table = Table::new().await;
    let solved = solve_todays(&table.ann).await;
    let shared = table
        .ann
        .press(&solved, "Share result")
        .unwrap()
        .message()
        .await
        .unwrap();
    assert!(!shared.is_ephemeral() && shared.files.is_empty() && shared.pinged.is_empty());
    assert_eq!(
        shared.content,
        format!(
            "🧩 {} solved the daily puzzle at the first try.",
            mention(&table.ann)
        )
    );
    assert!(
        private(table.ann.press(&solved, "Share result"))
            .await
            .contains("already")
    );

    let board = shown(table.bob.press(&shared, "Solve it")).await;
    assert!(
        shown(table.bob.press(&board, "Solution"))
            .await
            .content
            .contains("(-")
    );
    let again = shown(table.bob.press(&shared, "Solve it")).await;
    let solved = solve(&table.bob, &again).await;
    assert!(solved.content.contains("doesn't add to your streak"));
    assert_eq!(solved.button("Share result"), None);
    table.until_count("daily_solves", 1).await;

    let question = shown(table.ann.command("forgetme", &[])).await;
    answer(table.ann.press(&question, "Forget me")).await;
    let ann = table.ann.user;
    for rows in ["solvers", "puzzle_tries", "daily_solves"] {
        table
            .until_count(&format!("{rows} WHERE player_id = {ann}"), 0)
            .await;
    }
    table
        .until_count(&format!("streaks WHERE owner_id = {ann}"), 0)
        .await;
}

fn daily_posts(table: &Table) -> Vec<Message> {
    let mut posts = table.spectator.messages();
    posts.retain(|message| message.content.contains("**Daily puzzle.**"));
    posts
}

/// Lets time pass, and waits until no post is due.
async fn pass(table: &Table, time: std::time::Duration) {
    table.wait(time).await;
    let now = table.sandbox.now().unix_ms();
    table
        .until_count(&format!("daily_posts WHERE due_at <= {now}"), 0)
        .await;
}

#[tokio::test]
async fn yesterdays_puzzle_solved_after_todays_mends_the_streak() {
    let table = Table::new().await;
    let ann = &table.ann;
    solve_todays(ann).await;
    table.wait(DAY).await;
    let solved = solve_todays(&table.bob).await;
    answer(table.bob.press(&solved, "Share result")).await;
    let post = ann.sees(|message| message.button("Solve it").is_some());
    let post = post.await.unwrap();
    table.wait(DAY).await;
    assert!(solve_todays(ann).await.content.contains("1 day"));
    let late = solve(ann, &shown(ann.press(&post, "Solve it")).await).await;
    assert!(late.content.contains("is 3 days"), "{}", late.content);
}

#[tokio::test]
async fn a_solution_seen_long_ago_does_not_spoil_the_daily_puzzle() {
    let table = Table::new().await;
    let today = shown(table.bob.command("puzzle", &[])).await;
    let seen = format!(
        "INSERT INTO puzzle_tries (player_id, puzzle, is_revealed) VALUES ({}, {}, 1)",
        table.ann.user,
        shown_in(&today).0.0
    );
    table.database.execute(&seen).await;
    let solved = solve_todays(&table.ann).await;
    assert!(solved.button("Share result").is_some() && !solved.content.contains("rating is now"));
}

#[tokio::test]
async fn the_daily_post_comes_once_a_day_with_its_solvers_and_streaks() {
    let mut table = Table::new().await;
    let (ann, bob) = (table.ann.clone(), table.bob.clone());
    table.sandbox.make_admin(table.guild, ann.user);
    let hour = (table.sandbox.now().unix_ms() / 3_600_000 + 2) % 24;
    let at = [("hour", Arg::from(hour as i64)), ("timezone", "utc".into())];
    assert!(
        private(ann.command("admin puzzle", &at[..1]))
            .await
            .contains("time zone")
    );
    assert!(
        private(ann.command("admin puzzle", &at))
            .await
            .contains("The next is due")
    );
    pass(&table, 2 * HOUR).await;
    for (day, solvers) in [vec![&ann], vec![&ann, &bob]].into_iter().enumerate() {
        let post = daily_posts(&table).pop().unwrap();
        assert_eq!((daily_posts(&table).len(), post.files.len()), (day + 1, 1));
        let today = Day(table.sandbox.now().unix_ms() as i64 / 86_400_000);
        assert_eq!(shown_in(&post).0, choosing::daily(today));
        for solver in solvers {
            solve(solver, &shown(solver.press(&post, "Solve it")).await).await;
        }
        table.stop_bot().await;
        table.start_bot().await;
        pass(&table, DAY).await;
    }
    let post = daily_posts(&table).pop().unwrap();
    let named = format!("{} 🔥2 and {} 🔥1", mention(&ann), mention(&bob));
    assert!(
        post.content.contains(&named) && post.content.contains("2 days in a row"),
        "{}",
        post.content
    );
    assert_eq!(post.pinged, []);

    table.stop_bot().await;
    table.sandbox.advance(3 * DAY);
    table.sandbox.deny(
        ann.channel,
        table.sandbox.bot_id(),
        Permissions::ATTACH_FILES,
    );
    table.start_bot().await;
    pass(&table, MINUTE).await;
    let posts = daily_posts(&table);
    assert_eq!(posts.len(), 4, "missed days are not made up for");
    assert!(posts[3].content.contains("```") && !posts[3].content.contains("in a row"));

    assert!(
        private(ann.command("admin puzzle", &[("off", true.into())]))
            .await
            .contains("not posted")
    );
    pass(&table, DAY).await;
    assert_eq!(daily_posts(&table).len(), 4);
}
