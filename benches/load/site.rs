//! A thousand servers, with a match in every channel.

use std::path::Path;
use std::time::Duration;

use hexroutes::game::{Phase, Record, Setup, Side, Size};
use hexroutes_sandbox::{Actor, GuildId, Options, Sandbox};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sqlx::AnyPool;
use tokio::process::Command;
use tokio::time::sleep;

use crate::database::Database;
use crate::duel::{Duel, random_move};
use crate::process::{Process, eventually};
use crate::program;
use crate::table::{Kind, Table};
use crate::template::Template;

const SERVERS: usize = 1000;
const MEMBERS: usize = 30;
const SPEED_MATCHES: usize = 100;
/// With those that they start themselves, this brings the greedy person to the limit of 50.
const GREEDY_COPIES: usize = 48;
/// Eight times Discord's default, for four times the moves that the default allows.
pub const RATE_LIMIT: u32 = 400;

pub struct Site {
    pub sandbox: Sandbox,
    pub pool: AnyPool,
    pub speed: Vec<Duel>,
    pub against_computer: Vec<Duel>,
    /// Empty channels for the greedy person, who is the first player in each.
    pub greedy: Vec<Duel>,
    greedy_slow: Vec<(Duel, GuildId, u64)>,
    /// Each with its server, and the message that stands in for its board.
    slow: Vec<(Duel, GuildId, u64)>,
    database: Database,
}

impl Site {
    pub async fn build(live_matches: usize, computer_games: usize) -> Self {
        let options = Options {
            global_limit: Some(RATE_LIMIT),
            channel_limit: None,
            lean: true,
            ..Options::default()
        };
        let sandbox = Sandbox::start(options).await.unwrap();
        let server = |_| {
            let guild = sandbox.add_guild("Server");
            (
                guild,
                [(); MEMBERS].map(|()| sandbox.add_member(guild, "Captain")),
            )
        };
        let (servers, rng) = (
            Vec::from_iter((0..SERVERS).map(server)),
            &mut StdRng::seed_from_u64(1),
        );
        let channel = |guild, players| {
            let duel = Duel::new(&sandbox, guild, players);
            let board = sandbox.actor(sandbox.bot_id(), duel.channel).say("A board");
            (duel, guild, board.unwrap().message.id.0)
        };
        let home = servers[0].0;
        let pair = ["Greedy", "Friend"].map(|name| sandbox.add_member(home, name));
        let greedy = (0..3).map(|_| channel(home, pair).0).collect();
        let greedy_slow = (0..GREEDY_COPIES).map(|_| channel(home, pair)).collect();
        let mut channels = (servers.iter().cycle())
            .map(|(guild, members)| channel(*guild, members.sample_array(rng).unwrap()));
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
            greedy,
            greedy_slow,
            slow,
            database,
        }
    }

    pub async fn start_bot(&self, binary: &Path) -> Process {
        self.start(self.command(binary)).await
    }

    /// `binary` with the settings that tests give our own, which point it at the sandbox.
    pub fn command(&self, binary: &Path) -> Command {
        let mut command = Command::new(binary);
        let ours = program::hexroutes(&self.sandbox, &self.database);
        for (name, value) in ours.as_std().get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
            .env("DISCORD_RATE_LIMIT", RATE_LIMIT.to_string())
            .current_dir(self.database.folder.path())
            .kill_on_drop(true);
        command
    }

    pub async fn start(&self, mut command: Command) -> Process {
        let bot = Process::spawn(&mut command);
        bot.until_healthy().await;
        self.until_count("servers", SERVERS).await;
        bot
    }

    /// A member of each slow match's channel.
    pub fn chatters(&self) -> Vec<Actor> {
        let first_player = |(duel, ..): &(Duel, _, _)| duel.players[0].clone();
        self.slow.iter().map(first_player).collect()
    }

    async fn until_count(&self, rows: &str, count: usize) {
        let query = format!("SELECT COUNT(*) FROM {rows}");
        eventually(rows, async || {
            (self.database.number(&query).await == count as i64).then_some(())
        })
        .await;
    }

    /// Gives every slow channel a match, at any point of its course. One is begun through the bot
    /// and its rows are copied, so the bot has none of the others in memory. Returns them shuffled.
    pub async fn fill(&self) -> Vec<Table> {
        let first = Table::begin(self.slow[0].0.clone(), Kind::Slow, &self.pool).await;
        self.until_count("matches WHERE due_at > 0", 1).await;
        let template = Template::read(&self.pool, &first.duel).await;
        let rng = &mut StdRng::seed_from_u64(2);
        let records: Vec<Record> = (0..2000).map(|_| unfinished_game(rng)).collect();

        let mut tables = vec![first];
        for batch in self.slow[1..].chunks(500).chain([&self.greedy_slow[..]]) {
            let mut transaction = self.pool.begin().await.unwrap();
            for place in batch {
                let record = records.choose(rng).unwrap();
                template.copy(&mut transaction, place, record).await;
                tables.push(Table::resume(place.0.clone(), record.clone()));
            }
            transaction.commit().await.unwrap();
            // Leaves the bot a gap for its heartbeat.
            sleep(Duration::from_millis(20)).await;
        }
        // The greedy person's matches are there to be listed, and nobody moves in them.
        tables.truncate(self.slow.len());
        tables.shuffle(rng);
        tables
    }

    /// Left alone they would run out of time, and the bot would not be idle.
    pub async fn end_speed_matches(&self) {
        for duel in &self.speed {
            let player = &duel.players[0];
            let asked = player.command("resign", &[]).unwrap();
            let question = asked.message().await.unwrap();
            if let Ok(confirmed) = player.press(&question, "Resign") {
                confirmed.answer().await.unwrap();
            }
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
