//! A tournament in the table's channel, which the spectator organises.

use std::time::Duration;

use hexroutes_matches::tournament::Tournament;
use hexroutes_sandbox::{Actor, Arg, Message, Permissions, UserId};

use crate::table::*;

pub struct Club {
    pub table: Table,
    pub players: Vec<Actor>,
}

/// A live game, with its starter first.
pub struct Game {
    pub players: [Actor; 2],
}

impl Club {
    pub async fn new(players: usize) -> Self {
        let table = Table::new().await;
        let sandbox = &table.sandbox;
        sandbox.grant(
            table.guild,
            table.spectator.user,
            Permissions::MANAGE_EVENTS,
        );
        let mut all = vec![table.ann.clone(), table.bob.clone()];
        all.extend((2..players).map(|number| {
            let user = sandbox.add_member(table.guild, &format!("Sailor {number}"));
            sandbox.actor(user, table.ann.channel)
        }));
        Self {
            table,
            players: all,
        }
    }

    pub const fn organiser(&self) -> &Actor {
        &self.table.spectator
    }

    /// Asks for a Swiss called Cup on 7 × 7, unless the options say otherwise. Returns the answer.
    pub async fn ask_for(&self, options: &[(&str, Arg)]) -> String {
        let defaults = [
            ("name", "Cup".into()),
            ("format", "swiss".into()),
            ("size", 7.into()),
        ];
        let unset = defaults
            .into_iter()
            .filter(|(name, _)| options.iter().all(|(given, _)| given != name));
        let options: Vec<_> = unset.chain(options.iter().cloned()).collect();
        private(self.organiser().command("tournament create", &options)).await
    }

    /// Creates one, and returns its sign-up message.
    pub async fn create(&self, options: &[(&str, Arg)]) -> Message {
        let newest = self.organiser().messages().last().map(|message| message.id);
        self.ask_for(options).await;
        let is_new =
            |message: &Message| message.button("Join").is_some() && Some(message.id) > newest;
        self.organiser().sees(is_new).await.unwrap()
    }

    pub async fn join_all(&self, sign_up: &Message) {
        for player in &self.players {
            answer(player.press(sign_up, "Join")).await;
        }
    }

    /// Creates one, has everyone join, and starts it. Returns its sign-up message.
    pub async fn start(&self, options: &[(&str, Arg)]) -> Message {
        let sign_up = self.create(options).await;
        self.join_all(&sign_up).await;
        answer(self.organiser().press(&sign_up, "Start")).await;
        sign_up
    }

    /// The newest tournament, as it is stored.
    pub async fn stored(&self) -> Tournament {
        let query = sqlx::query_scalar("SELECT state FROM tournaments ORDER BY id DESC LIMIT 1");
        let json: String = query.fetch_one(&self.table.database.pool()).await.unwrap();
        serde_json::from_str(&json).unwrap()
    }

    /// Waits until so many games are live and have their boards up.
    pub async fn games(&self, count: usize) -> Vec<Game> {
        let live =
            "matches JOIN views ON match_id = id WHERE live_channel IS NOT NULL AND is_behind = 0";
        self.table.until_count(live, count as i64).await;
        let query =
            format!("SELECT channel_id, challenger_id, opponent_id FROM {live} ORDER BY 2, 3");
        let query = sqlx::query_as::<_, (i64, i64, i64)>(sqlx::AssertSqlSafe(query));
        let game = |(channel, first, second): (i64, i64, i64)| {
            let thread = hexroutes_sandbox::ChannelId(channel as u64);
            let actor = |id| self.table.sandbox.actor(UserId(id as u64), thread);
            Game {
                players: [first, second].map(actor),
            }
        };
        let rows = query.fetch_all(&self.table.database.pool()).await.unwrap();
        rows.into_iter().map(game).collect()
    }

    /// Lets the break pass, and waits for the next round's games.
    pub async fn next_round(&self, games: usize) -> Vec<Game> {
        self.table.wait(16 * SECOND).await;
        self.games(games).await
    }

    /// The player who joined later resigns each game.
    pub async fn favourites_win(&self, games: &[Game]) {
        for game in games {
            resign(
                game.players
                    .iter()
                    .max_by_key(|player| player.user)
                    .unwrap(),
            )
            .await;
        }
    }

    /// Waits for a public message in the tournament's channel that says this.
    pub async fn shows(&self, words: hexroutes_words::Message) -> Message {
        let says = |message: &Message| !message.is_ephemeral() && words.occurs_in(&message.content);
        self.organiser().sees(says).await.unwrap()
    }

    pub async fn podium(&self) -> Message {
        self.shows(message!("announce-place", place = 1)).await
    }

    pub async fn wait(&self, time: Duration) {
        self.table.wait(time).await;
    }
}

impl Game {
    pub fn board(&self) -> Message {
        let messages = self.players[0].messages().into_iter();
        messages
            .rev()
            .find(|message| !message.is_ephemeral() && !message.files.is_empty())
            .unwrap()
    }

    pub async fn shows(&self, words: hexroutes_words::Message) -> Message {
        self.players[0]
            .sees(|message| words.occurs_in(&message.content))
            .await
            .unwrap()
    }

    pub async fn get_ready(&self) {
        let check = self.board();
        for player in &self.players {
            answer(player.press(&check, "Ready")).await;
        }
        self.players[0]
            .sees(|board| board.button("Clear").is_some())
            .await
            .unwrap();
    }
}

/// Resigns the match in the player's channel, confirming if asked to.
pub async fn resign(player: &Actor) {
    let reply = shown(player.command("resign", &[])).await;
    if reply.button("Resign").is_some() {
        answer(player.press(&reply, "Resign")).await;
    }
}

/// Plays the first legal turn, in the match of the player's channel.
pub async fn play_any(player: &Actor) {
    let file = shown(player.command("record", &[])).await.files.remove(0);
    let record: hexroutes_game::Record = file.text().parse().unwrap();
    let (mut position, mut steps) = (*record.position(), Vec::new());
    while position.mover() == record.position().mover() {
        let next = |&step: &_| Some((step, position.play(step).ok()?));
        let keeps_off_spots = |(_, after): &(_, hexroutes_game::Position)| {
            use hexroutes_game::Phase::{Blockade, Card, Fleet};
            match after.phase() {
                Blockade => after.play(after.legal_steps()[0]).unwrap().phase() != Card,
                phase => phase == Fleet,
            }
        };
        let legal = position.legal_steps();
        let placements = legal.iter().filter(|step| step.cell().is_some());
        let (step, after) = placements.filter_map(next).find(keeps_off_spots).unwrap();
        steps.push(step.to_string());
        position = after;
    }
    let answer = private(type_move(player, &steps.join(" "))).await;
    assert!(answer.contains("You sailed"), "{answer}");
}
