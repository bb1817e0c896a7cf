//! The web board, through its socket. `tests/browser` has the page itself.

mod links;
mod playing;
mod puzzles;
mod studying;

use hexroutes_sandbox::{Actor, Arg, Message};
use serde_json::{Value, json};

use crate::duel::Duel;
use crate::page::*;
use crate::process::Process;
use crate::site::*;

/// Sixteen pieces on 9 × 9, which is past the opening.
const MIDDLE_GAME: [&str; 9] = [
    "a5", "c1", "b5 c3", "c2 d5", "c5 d2", "b3 c6", "d4 b4", "a4 e4", "e3 h8",
];

/// A bot with its web board on, and a match that Ann starts.
struct Harbour {
    site: Site,
    bot: Process,
    address: String,
    duel: Duel,
}

impl Harbour {
    async fn new(pace: &str) -> Self {
        let site = Site::new().await;
        let bot = start(with_web_board(&mut site.hexroutes())).await;
        let duel = site.pair_in(site.guild);
        duel.begin(&terms(pace)).await;
        Self {
            address: web_address(&bot).await,
            site,
            bot,
            duel,
        }
    }

    async fn link(&self, person: &Actor) -> String {
        ask_for_link(person, &self.duel.board().unwrap(), "Open board").await
    }

    async fn page(&self, person: &Actor) -> Page {
        Page::open(&self.address, &self.link(person).await).await
    }

    async fn pages(&self) -> [Page; 2] {
        let [ann, bob] = &self.duel.players;
        [self.page(ann).await, self.page(bob).await]
    }

    fn spectator(&self) -> Actor {
        let sandbox = &self.site.sandbox;
        sandbox.actor(
            sandbox.add_member(self.site.guild, "Cat"),
            self.duel.channel,
        )
    }
}

fn terms(pace: &str) -> [(&'static str, Arg); 4] {
    [
        ("pace", pace.into()),
        ("size", 9.into()),
        ("chance", false.into()),
        ("first", "me".into()),
    ]
}

fn cells(kind: &str, cells: &str) -> Value {
    json!({ "type": kind, "cells": Vec::from_iter(cells.split(' ')) })
}

impl Page {
    async fn play(&mut self, typed: &str) -> Result<Value, String> {
        self.ask(self.acting(cells("move", typed))).await
    }

    async fn press(&mut self, button: &str) -> Result<Value, String> {
        let action = json!({ "type": "press", "button": button });
        self.ask(self.acting(action)).await
    }

    async fn study(&mut self, wanted: &str, record: &str) -> Result<Value, String> {
        let request = json!({ "type": "study", "record": record, "wanted": wanted });
        self.ask(request).await
    }

    async fn until_steps(&mut self, count: usize) {
        self.until(|screen| screen["board"]["steps"] == count).await;
    }
}

async fn play_in_chat(duel: &Duel, turns: &[&str]) {
    for (player, typed) in duel.players.iter().cycle().zip(turns) {
        let old = duel.board();
        player
            .command("move", &[("move", (*typed).into())])
            .unwrap();
        duel.board_after(old.as_ref()).await;
    }
}

async fn answer_to(person: &Actor, command: &str, options: &[(&str, Arg)]) -> Message {
    let sent = person.command(command, options).unwrap();
    sent.message().await.unwrap()
}
