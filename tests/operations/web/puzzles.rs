//! Puzzles on a page.

use hexroutes_engine::{Puzzle, Solution, legal_turns};

use super::*;

impl Page {
    fn puzzling(&self, action: Value) -> Value {
        json!({ "type": "puzzle", "at": self.screen["name"], "action": action })
    }

    fn answering(&self, turn: &[hexroutes::game::Step]) -> Value {
        let cells = Vec::from_iter(turn.iter().map(|step| step.cell().unwrap().to_string()));
        self.puzzling(json!({ "type": "move", "cells": cells }))
    }
}

#[tokio::test]
async fn a_puzzle_from_chat_is_failed_and_solved_on_a_page() {
    let harbour = Harbour::new("1h").await;
    let ann = &harbour.duel.players[0];
    let secret = ask_for_link(ann, &answer_to(ann, "puzzle", &[]).await, "Open board").await;
    let mut page = Page::open(&harbour.address, &secret).await;
    let number = page.screen["name"].as_str().unwrap().split(' ').next();
    let puzzle = Puzzle::numbered(number.unwrap().parse().unwrap());
    let mut turns = legal_turns(puzzle.record.position()).into_iter();
    let wrong = turns.find(|turn| {
        puzzle
            .solutions
            .iter()
            .all(|solution| solution.turn != *turn)
    });
    let request = page.answering(&wrong.unwrap());
    for _ in 0..2 {
        page.ask(request.clone()).await.unwrap();
    }
    assert_eq!(page.screen["choice"], Value::Null);
    assert_eq!(harbour.site.count("puzzle_tries WHERE misses = 1").await, 1);

    page.ask(page.puzzling(json!({ "type": "tryAgain" })))
        .await
        .unwrap();
    let mut solutions = puzzle.solutions;
    while let Some(Solution { turn, next, .. }) = solutions.pop() {
        page.ask(page.answering(&turn)).await.unwrap();
        solutions = next;
    }
    assert!(
        page.screen["prompt"]
            .as_str()
            .unwrap()
            .starts_with("Solved.")
    );
    assert_eq!(harbour.site.count("streaks").await, 2);
    assert!(
        !answer_to(ann, "puzzle", &[])
            .await
            .content
            .contains("Daily")
    );
}
