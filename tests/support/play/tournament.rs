//! A club that holds one tournament after another, and the audit of what became of them.

use std::collections::HashSet;
use std::time::Duration;

use hexroutes::game::Side;
use hexroutes_matches::Seat;
use hexroutes_matches::ids::StoredId;
use hexroutes_matches::tournament::{Finish, GameResult, Stage, Tournament};
use hexroutes_sandbox::{Actor, Arg, ChannelId, GuildId, Message, Sandbox, UserId};
use sqlx::AnyPool;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::audit::NONCE_LIFETIME;
use super::players::{Pair, Style};
use super::stored::Stored;
use crate::duel::Duel;

const LOOK_INTERVAL: Duration = Duration::from_millis(100);
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub struct Club {
    pub organiser: Actor,
    /// One for each game that has been played.
    pub pairs: Vec<Pair>,
    /// For each round, the last moment at which it was seen not to be paired yet.
    pub paired_after: Vec<Instant>,
    names: Vec<String>,
    options: Vec<(&'static str, Arg)>,
    style: Style,
    players: Vec<Actor>,
    sandbox: Sandbox,
    pool: AnyPool,
}

impl Club {
    /// It gets a channel and members of its own.
    pub fn new(
        (sandbox, guild): (&Sandbox, GuildId),
        players: usize,
        mut options: Vec<(&'static str, Arg)>,
        style: Style,
        pool: AnyPool,
    ) -> Self {
        let channel = sandbox.add_channel(guild, "club");
        let member = |name: &str| sandbox.actor(sandbox.add_member(guild, name), channel);
        let organiser = member("Organiser");
        sandbox.make_admin(guild, organiser.user);
        options.extend([("pace", style.pace.into()), ("rated", style.rated.into())]);
        Self {
            organiser,
            pairs: Vec::new(),
            paired_after: Vec::new(),
            names: Vec::new(),
            options,
            style,
            players: (1..=players)
                .map(|number| member(&format!("Sailor {number}")))
                .collect(),
            sandbox: sandbox.clone(),
            pool,
        }
    }

    /// Holds one at least, and no more once `last_round` is cancelled.
    pub async fn play(&mut self, last_round: &CancellationToken) {
        loop {
            self.hold_one().await;
            if last_round.is_cancelled() {
                return;
            }
        }
    }

    pub async fn hold_one(&mut self) {
        let name = format!("Cup {}.{}", self.organiser.channel, self.names.len());
        self.names.push(name.clone());
        let (mut games, mut started) = (JoinSet::new(), HashSet::new());
        let (mut rounds, mut last_look) = (0, Instant::now());
        loop {
            let look = Instant::now();
            match self.stored(&name).await {
                None => self.create(&name).await,
                Some(cup) if cup.ended_at().is_some() => break,
                Some(cup) if !cup.has_begun() => self.sign_up(&cup).await,
                Some(cup) => {
                    self.paired_after
                        .extend((rounds..cup.rounds().len()).map(|_| last_look));
                    rounds = cup.rounds().len();
                    for (id, _) in cup.live_games().filter(|&(id, _)| started.insert(id)) {
                        games.spawn(self.play_game(id.stored()).await);
                    }
                }
            }
            last_look = look;
            sleep(LOOK_INTERVAL).await;
        }
        self.pairs.extend(games.join_all().await);
    }

    async fn stored(&self, name: &str) -> Option<Tournament> {
        let query = sqlx::query_scalar("SELECT state FROM tournaments WHERE name = $1");
        let json: Option<String> = query.bind(name).fetch_optional(&self.pool).await.unwrap();
        Some(serde_json::from_str(&json?).unwrap())
    }

    async fn create(&self, name: &str) {
        let options = [&[("name", name.into())], &self.options[..]].concat();
        match self.organiser.command("tournament create", &options) {
            Ok(sent) => drop(timeout(RETRY_AFTER, sent.answer()).await),
            Err(_) => sleep(RETRY_AFTER).await,
        }
    }

    /// Presses whatever is still needed. Join also checks in.
    async fn sign_up(&self, cup: &Tournament) {
        let is_sign_up =
            |message: &Message| message.button("Join").is_some() && is_about(message, cup);
        let Some(sign_up) = self.organiser.messages().into_iter().rfind(is_sign_up) else {
            return;
        };
        let is_in = |player: &&Actor| {
            let mut present = cup.entrants().iter().filter(|entrant| entrant.is_present());
            present.any(|entrant| entrant.player.is_some_and(|id| id.0.get() == player.user.0))
        };
        let missing = self.players.iter().filter(|player| !is_in(player));
        let mut presses: Vec<_> = missing
            .map(|player| player.press(&sign_up, "Join"))
            .collect();
        if presses.is_empty() && cup.stage() == Stage::SignUp {
            presses.push(self.organiser.press(&sign_up, "Start"));
        }
        let give_up_at = Instant::now() + RETRY_AFTER;
        for press in presses.into_iter().flatten() {
            tokio::time::timeout_at(give_up_at, press.answer())
                .await
                .ok();
        }
    }

    async fn play_game(&self, id: i64) -> impl Future<Output = Pair> + use<> {
        let query = sqlx::query_as::<_, (i64, i64, i64)>(
            "SELECT channel_id, challenger_id, opponent_id FROM matches JOIN views ON match_id = id
             WHERE id = $1",
        );
        let (thread, first, second) = query.bind(id).fetch_one(&self.pool).await.unwrap();
        let channel = ChannelId(thread as u64);
        let duel = Duel {
            sandbox: self.sandbox.clone(),
            channel,
            players: [first, second].map(|user| self.sandbox.actor(UserId(user as u64), channel)),
        };
        let mut pair = Pair::new(duel, self.style.clone(), self.pool.clone(), id as u64);
        async move {
            pair.play_match(id, &CancellationToken::new()).await;
            pair
        }
    }

    /// Each tournament had all its rounds, each pairing one match, and each match's result counted
    /// as it ended. Returns how many were held. The bot must still be running.
    pub async fn audit(&self, stored: &[Stored]) -> usize {
        for name in &self.names {
            let cup = self.stored(name).await.unwrap();
            assert_eq!(cup.finish(), Some(Finish::Completed), "{name}");
            assert_eq!(cup.rounds().len(), cup.planned_rounds(), "{name}");
            let query = sqlx::query_as::<_, (i64, i64, i64)>(
                "SELECT id, challenger_id, opponent_id FROM matches WHERE state LIKE $1",
            );
            let pattern = format!("%\"tournament\":{}%", cup.id());
            let rows = query.bind(pattern).fetch_all(&self.pool).await.unwrap();
            let as_played = |&(id, first, second): &(i64, i64, i64)| {
                let winner = stored.iter().find(|game| game.id == id).unwrap().winner();
                ([first, second], winner.map(|side| side == Side::Blueberry))
            };
            let as_counted = cup.games().map(|(_, game)| {
                let players = game
                    .players
                    .0
                    .map(|seed| cup.entrant(seed).player.unwrap().stored());
                let winner = game.result.and_then(GameResult::winner);
                (players, winner.map(|seat| seat == Seat::Challenger))
            });
            let mut lists: [Vec<_>; 2] =
                [rows.iter().map(as_played).collect(), as_counted.collect()];
            lists.iter_mut().for_each(|list| list.sort());
            assert_eq!(lists[0], lists[1], "{name}");
            self.audit_podium(&cup).await;
        }
        self.names.len()
    }

    async fn audit_podium(&self, cup: &Tournament) {
        let is_podium = |message: &Message| !message.files.is_empty() && is_about(message, cup);
        let minute = Instant::now() + Duration::from_secs(60);
        while self.organiser.sees(is_podium).await.is_err() {
            assert!(Instant::now() < minute, "no podium for {}", cup.plan().name);
        }
        let mut podiums = self.organiser.messages();
        podiums.retain(is_podium);
        for [earlier, later] in podiums.array_windows() {
            assert!(later.created.since(earlier.created) >= NONCE_LIFETIME);
        }
    }
}

fn is_about(message: &Message, cup: &Tournament) -> bool {
    !message.is_ephemeral() && message.content.contains(&format!("`{}`", cup.plan().name))
}
