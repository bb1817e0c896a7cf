//! A thousand servers, with a match in every channel.

use std::time::Duration;

use hexroutes::game::{Phase, Record, Setup, Side, Size};
use hexroutes_sandbox::{GuildId, Options, Sandbox};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use sqlx::AnyPool;
use tokio::time::sleep;

use crate::database::Database;
use crate::duel::{Duel, random_move};
use crate::process::{Process, eventually};
use crate::program;
use crate::table::{Kind, Table};

const SERVERS: usize = 1000;
const MEMBERS: usize = 30;
const SPEED_MATCHES: usize = 100;
/// Eight times Discord's default, for four times the moves that the default allows.
const RATE_LIMIT: u32 = 400;

pub struct Harbour {
    pub sandbox: Sandbox,
    pub pool: AnyPool,
    pub speed: Vec<Duel>,
    pub against_computer: Vec<Duel>,
    /// Each with its server, and the message that stands in for its board.
    slow: Vec<(Duel, GuildId, u64)>,
    database: Database,
}

impl Harbour {
    pub async fn build(live_matches: usize, computer_games: usize) -> Self {
        let options = Options {
            global_limit: Some(RATE_LIMIT),
            lean: true,
            ..Options::default()
        };
        let sandbox = Sandbox::start(options).await.unwrap();
        let server = |_| {
            let guild = sandbox.add_guild("Harbour");
            (
                guild,
                [(); MEMBERS].map(|()| sandbox.add_member(guild, "Captain")),
            )
        };
        let (servers, rng) = (
            Vec::from_iter((0..SERVERS).map(server)),
            &mut StdRng::seed_from_u64(1),
        );
        let mut channels = servers.iter().cycle().map(|(guild, members)| {
            let duel = Duel::new(&sandbox, *guild, members.sample_array(rng).unwrap());
            let board = sandbox.actor(sandbox.bot_id(), duel.channel).say("A board");
            (duel, *guild, board.unwrap().message.id.0)
        });
        let mut take = |count| Vec::from_iter(channels.by_ref().take(count).map(|(duel, ..)| duel));
        let (speed, against_computer) = (take(SPEED_MATCHES), take(computer_games));
        let slow = channels.take(live_matches - SPEED_MATCHES).collect();
        let database = Database::new().await;
        let pool = database.pool();
        Self {
            sandbox,
            pool,
            speed,
            against_computer,
            slow,
            database,
        }
    }

    pub async fn start_bot(&self) -> Process {
        let mut hexroutes = program::hexroutes(&self.sandbox, &self.database);
        let bot = Process::spawn(hexroutes.env("DISCORD_RATE_LIMIT", RATE_LIMIT.to_string()));
        bot.until_healthy().await;
        self.until_count("servers", SERVERS).await;
        bot
    }

    async fn until_count(&self, rows: &str, count: usize) {
        let query = format!("SELECT COUNT(*) FROM {rows}");
        eventually(rows, async || {
            (self.database.number(&query).await == count as i64).then_some(())
        })
        .await;
    }

    /// Gives every slow channel a match, at any point of its course. One is begun through the bot
    /// and its row is copied, so the bot has none of the others in memory. Returns them shuffled.
    pub async fn fill(&self) -> Vec<Table> {
        let first = Table::begin(self.slow[0].0.clone(), Kind::Slow, &self.pool).await;
        self.until_count("matches WHERE due_at > 0", 1).await;
        let template = sqlx::query_as("SELECT id, state FROM matches").fetch_one(&self.pool);
        let (template, state): (i64, String) = template.await.unwrap();
        let mut state: Value = serde_json::from_str(&state).unwrap();
        let rng = &mut StdRng::seed_from_u64(2);
        let records: Vec<Record> = (0..2000).map(|_| unfinished_game(rng)).collect();

        let mut tables = vec![first];
        for batch in self.slow[1..].chunks(500) {
            let mut transaction = self.pool.begin().await.unwrap();
            for (duel, guild, board) in batch {
                let record = records.choose(rng).unwrap().clone();
                state["outbound"]["board"]["posted"] =
                    serde_json::json!({ "channel": duel.channel.0, "message": board });
                let copy = sqlx::query(
                    "INSERT INTO matches (id, channel_id, live_channel, server_id, shard_key,
                         challenger_id, opponent_id, record, state,
                         revision, rules_version, is_speed, owes_board, due_at)
                     SELECT $1, $1, $1, $2, $2 >> 22, $3, $4, $5, $6,
                         revision, rules_version, is_speed, owes_board, due_at + $1 % 3600000
                     FROM matches WHERE id = $7",
                );
                let ids = [
                    duel.channel.0,
                    guild.0,
                    duel.players[0].user.0,
                    duel.players[1].user.0,
                ];
                let copy = ids
                    .into_iter()
                    .fold(copy, |copy, id| copy.bind(id.cast_signed()));
                let copy = copy
                    .bind(record.to_string())
                    .bind(state.to_string())
                    .bind(template);
                copy.execute(&mut *transaction).await.unwrap();
                tables.push(Table::resume(duel.clone(), record));
            }
            transaction.commit().await.unwrap();
            // Leaves the bot a gap for its heartbeat.
            sleep(Duration::from_millis(20)).await;
        }
        tables.shuffle(rng);
        tables
    }

    /// Left alone they would run out of time, and the bot would not be idle.
    pub async fn end_speed_matches(&self) {
        for duel in &self.speed {
            duel.players[0]
                .command("resign", &[])
                .unwrap()
                .answer()
                .await
                .unwrap();
        }
        self.until_count("matches WHERE is_speed = 1 AND due_at IS NOT NULL", 0)
            .await;
    }
}

/// A random game, cut short at the start of any of its turns.
fn unfinished_game(rng: &mut StdRng) -> Record {
    let starter = *Side::BOTH.choose(rng).unwrap();
    let mut record = Record::new(Setup {
        size: Size::Eleven,
        starter,
        chance: true,
    });
    let mut turn_starts = Vec::new();
    loop {
        let position = *record.position();
        turn_starts.extend((position.phase() == Phase::Fleet).then_some(record.steps().len()));
        let steps = match position.phase() {
            Phase::Over(_) => {
                return record.truncated(turn_starts[rng.random_range(..turn_starts.len())]);
            }
            Phase::Card | Phase::Die => vec![*position.legal_steps().choose(rng).unwrap()],
            _ => random_move(&position, rng),
        };
        steps
            .into_iter()
            .for_each(|step| record.play(step).unwrap());
    }
}
