//! A sandbox, a server in it, and a database to run bots against.

use std::time::Duration;

use hexroutes::game::Record;
use hexroutes_sandbox::{Actor, GuildId, Interaction, Message, Options, Sandbox};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::process::Command;
use tokio::time::timeout;

use crate::database::{Database, postgres_server};
use crate::duel::{Duel, is_confirmation, random_move};
use crate::process::{Process, TIMEOUT, eventually};
use crate::program;

pub const HOUR: Duration = Duration::from_secs(3600);

pub fn two_shards() -> Options {
    Options {
        shards: 2,
        ..Options::default()
    }
}

pub struct Site {
    pub sandbox: Sandbox,
    pub guild: GuildId,
    pub database: Database,
}

#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "expected {phrase:?} in:\n{text}");
}

/// Runs a command to its end. Returns whether it succeeded, and its output or else its complaint.
async fn finish(command: &mut Command) -> (bool, String) {
    let output = timeout(TIMEOUT, command.output()).await;
    let output = output.expect("it should have ended").unwrap();
    let is_success = output.status.success();
    let text = if is_success {
        output.stdout
    } else {
        output.stderr
    };
    (is_success, String::from_utf8(text).unwrap())
}

pub async fn output_of(command: &mut Command) -> String {
    let (is_success, text) = finish(command).await;
    assert!(is_success, "{text}");
    text
}

/// Checks that a command fails with one sentence, which has `phrase` in it, and returns that.
pub async fn assert_refused(command: &mut Command, phrase: &str) -> String {
    let (is_success, text) = finish(command).await;
    assert!(!is_success, "it succeeded: {text}");
    assert!(text.ends_with(".\n") && text.lines().count() == 1, "{text}");
    assert_says(&text, phrase);
    text
}

impl Site {
    pub async fn new() -> Self {
        Self::with(Options::default(), Database::new().await).await
    }

    pub async fn on_sqlite() -> Self {
        Self::with(Options::default(), Database::sqlite()).await
    }

    pub async fn on_postgres(options: Options) -> Self {
        postgres_server().expect("TEST_DATABASE_URL");
        Self::with(options, Database::new().await).await
    }

    pub async fn with(options: Options, database: Database) -> Self {
        let options = Options {
            timeout: TIMEOUT,
            ..options
        };
        let sandbox = Sandbox::start(options).await.unwrap();
        let guild = sandbox.add_guild_on_shard("Harbour", 0);
        Self {
            sandbox,
            guild,
            database,
        }
    }

    pub fn hexroutes(&self) -> Command {
        self.sandbox.reset_identify_limit();
        program::hexroutes(&self.sandbox, &self.database)
    }

    pub async fn start(&self) -> Process {
        start(&mut self.hexroutes()).await
    }

    pub fn pair_in(&self, guild: GuildId) -> Duel {
        let players = ["Ann", "Bob"].map(|name| self.sandbox.add_member(guild, name));
        Duel::new(&self.sandbox, guild, players)
    }

    pub async fn begin(&self) -> Duel {
        self.begin_in(self.guild).await
    }

    /// A match with an hour a turn and no cards.
    pub async fn begin_in(&self, guild: GuildId) -> Duel {
        let duel = self.pair_in(guild);
        duel.begin(&[("pace", "1h".into()), ("chance", false.into())])
            .await;
        duel
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let query = format!("SELECT COUNT(*) FROM {rows}");
        self.database.number(&query).await
    }

    /// Waits until the bot has seen the present time and owes nothing.
    pub async fn settle(&self) {
        let now = self.sandbox.now().unix_ms();
        let unsettled = format!(
            "SELECT (SELECT COUNT(*) FROM matches WHERE due_at <= {now})
                  + (SELECT COUNT(*) FROM heartbeats WHERE heard_at < {now})"
        );
        let is_settled = async || (self.database.number(&unsettled).await == 0).then_some(());
        eventually("the bot to settle", is_settled).await;
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.sandbox.violations(), []);
        }
    }
}

pub async fn start(command: &mut Command) -> Process {
    let bot = Process::spawn(command);
    bot.until_healthy().await;
    bot
}

impl Duel {
    /// Sends a legal move for the position that `record` ends in.
    pub fn try_move(&self, record: &Record) -> Interaction {
        let position = record.position();
        let steps = random_move(position, &mut StdRng::seed_from_u64(7));
        self.send_move(position.mover(), &steps)
    }

    /// Plays a turn, and waits for its board.
    pub async fn play(&self) -> Message {
        let old = self.board();
        let answer = self.try_move(&self.record().await).message().await.unwrap();
        assert!(is_confirmation(&answer.content), "{}", answer.content);
        self.board_after(old.as_ref()).await
    }

    /// In Unix seconds, as `/board` shows it.
    pub async fn deadline(&self) -> u64 {
        let asked = self.players[0].command("board", &[]).unwrap();
        let text = asked.message().await.unwrap().content;
        let seconds = text.split_once("<t:").unwrap().1.split(':').next();
        seconds.unwrap().parse().unwrap()
    }

    /// Checks that a command is answered.
    pub async fn ask(&self) {
        let asked = self.players[0].command("help", &[]).unwrap();
        asked.message().await.unwrap();
    }

    pub async fn until_told(&self, phrase: &str) {
        let tells = |message: &Message| !message.is_ephemeral() && message.content.contains(phrase);
        self.players[0].sees(tells).await.unwrap();
    }
}

/// The first player, who is made an admin, creates a Swiss and starts it once all have joined.
pub async fn start_swiss(sandbox: &Sandbox, guild: GuildId, name: &str, players: &[Actor]) {
    let organiser = &players[0];
    sandbox.make_admin(guild, organiser.user);
    let options = [("name", name.into()), ("format", "swiss".into())];
    organiser.command("tournament create", &options).unwrap();
    let has_join = |message: &Message| message.button("Join").is_some();
    let sign_up = organiser.sees(has_join).await.unwrap();
    let joins = players.iter().map(|player| (player, "Join"));
    for (player, button) in joins.chain([(organiser, "Start")]) {
        let press = player.press(&sign_up, button).unwrap();
        press.answer().await.unwrap();
    }
}
