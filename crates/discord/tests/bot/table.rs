//! A server with two players, a spectator and a running bot.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use hexroutes_discord::{Status, run};
use hexroutes_game::{Card, Deck, Direction, Record, Side};
use hexroutes_matches::Chance;
use hexroutes_sandbox::{
    Actor, Answer, Arg, GuildId, Interaction, Message, Options, Refused, Sandbox, UserId,
};
use tokio::sync::{oneshot, watch};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::database::Database;
use crate::openapi;
use crate::renderer::RENDERER;
pub use crate::says::{Says, message, turn_of, your_turn};

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(3600);
pub const DAY: Duration = Duration::from_secs(86_400);

/// On 7 × 7 with the challenger starting: a win by route along the bottom row, clear of every spot.
pub const RACE: [&str; 13] = [
    "a7", "a1", "b7 c7", "a2 g1", "c7 d7", "a3 g2", "d7 e7", "a4 g3", "e7 f7", "a5 g4", "f7 g7",
    "a6 g5", "g7",
];

/// The card and the roll that a test wants. Otherwise cards come in order and the challenger starts.
#[derive(Default)]
pub struct StackedDeck {
    pub card: Mutex<Option<Card>>,
    pub roll: Mutex<Option<Direction>>,
}

impl Chance for StackedDeck {
    fn draw(&self, deck: Deck) -> Option<Card> {
        self.card.lock().unwrap().or_else(|| deck.cards().next())
    }

    fn roll(&self) -> Direction {
        self.roll.lock().unwrap().unwrap_or(Direction::NorthEast)
    }
}

pub struct Table {
    pub sandbox: Sandbox,
    pub guild: GuildId,
    /// The challenger, and so Blueberry Co.
    pub ann: Actor,
    pub bob: Actor,
    pub spectator: Actor,
    pub deck: Arc<StackedDeck>,
    pub read_messages: bool,
    bot: Option<(CancellationToken, JoinHandle<()>)>,
    pub database: Database,
}

pub fn mention(actor: &Actor) -> String {
    format!("<@{}>", actor.user)
}

pub async fn answer(sent: Result<Interaction, Refused>) -> Answer {
    sent.unwrap().answer().await.unwrap()
}

/// The text of an answer that must be private.
pub async fn private(sent: Result<Interaction, Refused>) -> String {
    shown(sent).await.content
}

/// The private message that answers a command or a press.
pub async fn shown(sent: Result<Interaction, Refused>) -> Message {
    let message = sent.unwrap().message().await.unwrap();
    assert!(message.is_ephemeral(), "not private: {}", message.content);
    message
}

pub fn type_move(actor: &Actor, typed: &str) -> Result<Interaction, Refused> {
    actor.command("move", &[("move", typed.into())])
}

pub fn alt(board: &Message) -> String {
    board.files[0].alt.clone().unwrap()
}

pub fn is_board(message: &Message) -> bool {
    let has = |label| message.button(label).is_some();
    !message.is_ephemeral() && ["Move", "Ready", "Clear", "Rematch"].into_iter().any(has)
}

/// A board is a new one if it is another message, or is for another turn.
fn identity(board: &Message) -> impl PartialEq + use<> {
    (board.id, board.buttons().next().cloned())
}

impl Table {
    pub async fn new() -> Self {
        let mut table = Self::without_bot(Options::default()).await;
        table.start_bot().await;
        table
    }

    pub async fn without_bot(options: Options) -> Self {
        // Every test runs with Discord's clock far from the host's.
        let skew_ms = if options.skew_ms == 0 {
            -3_600_000
        } else {
            options.skew_ms
        };
        // Tests move far faster than people, so the default window of a channel's limit is cut short.
        let mut channel_limit = options.channel_limit;
        if channel_limit == Options::default().channel_limit
            && let Some(limit) = &mut channel_limit
        {
            limit.per /= 25;
        }
        let sandbox = Sandbox::start(Options {
            skew_ms,
            channel_limit,
            ..options
        })
        .await
        .unwrap();
        let guild = sandbox.add_guild("Harbour");
        let channel = sandbox.add_channel(guild, "games");
        let [ann, bob, spectator] = ["**Ann**", "@everyone", "Cat"]
            .map(|name| sandbox.actor(sandbox.add_member(guild, name), channel));
        let (deck, database) = (Arc::default(), Database::new().await);
        Self {
            sandbox,
            guild,
            ann,
            bob,
            spectator,
            deck,
            read_messages: false,
            bot: None,
            database,
        }
    }

    fn run_bot(
        &self,
        stop: CancellationToken,
        status: watch::Sender<Status>,
    ) -> impl Future<Output = ()> + use<> {
        let (token, database) = (
            self.sandbox.token().to_owned(),
            self.database.url.parse().unwrap(),
        );
        let options = hexroutes_discord::Options {
            read_messages: self.read_messages,
            ..hexroutes_discord::Options::new(token, database, Some(self.sandbox.url()))
        };
        let running = run(options, &RENDERER, self.deck.clone(), stop, status);
        async { running.await.unwrap() }
    }

    pub async fn start_bot(&mut self) {
        self.sandbox.reset_identify_limit();
        let stop = CancellationToken::new();
        let (sender, status) = watch::channel(Status::Starting);
        self.bot = Some((stop.clone(), tokio::spawn(self.run_bot(stop, sender))));
        self.until_serving(&status).await;
    }

    pub async fn stop_bot(&mut self) {
        let (stop, running) = self.bot.take().unwrap();
        stop.cancel();
        running.await.unwrap();
        self.sandbox.shards_connected(0).await.unwrap();
    }

    /// A bot on a runtime of its own. Dropping the result kills it, with no time to finish anything.
    pub async fn spawn_bot(&self) -> oneshot::Sender<()> {
        self.sandbox.reset_identify_limit();
        let (sender, status) = watch::channel(Status::Starting);
        let running = self.run_bot(CancellationToken::new(), sender);
        let (alive, killed) = oneshot::channel();
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Runtime::new().unwrap();
            runtime.spawn(running);
            killed.blocking_recv().ok();
            runtime.shutdown_background();
        });
        self.until_serving(&status).await;
        alive
    }

    /// Until the bot has stored the end of its absence, time that a test skips would add to it.
    async fn until_serving(&self, status: &watch::Receiver<Status>) {
        self.sandbox.connected().await.unwrap();
        for _ in 0..2000 {
            if let Status::Serving(bot) = &*status.borrow()
                && let health = &bot.matches.health
                && health
                    .shards()
                    .ids()
                    .all(|id| health.is_shard_connected(id))
            {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("the bot never began to serve");
    }

    /// Moves everyone to another channel.
    pub fn go_to(&mut self, channel: hexroutes_sandbox::ChannelId) {
        for actor in [&mut self.ann, &mut self.bob, &mut self.spectator] {
            *actor = actor.in_channel(channel);
        }
    }

    pub fn go_to_new_channel(&mut self, name: &str) {
        self.go_to(self.sandbox.add_channel(self.guild, name));
    }

    /// Ann challenges Bob on 7 × 7, unless the options say otherwise.
    pub async fn challenge(&self, options: &[(&str, Arg)]) -> Message {
        let defaults = [("opponent", self.bob.user.into()), ("size", 7.into())];
        let unset = defaults
            .into_iter()
            .filter(|(name, _)| options.iter().all(|(given, _)| given != name));
        let options: Vec<_> = unset.chain(options.iter().cloned()).collect();
        let newest = self.bob.messages().last().map(|message| message.id);
        answer(self.ann.command("challenge", &options)).await;
        self.bob
            .sees(|message| message.button("Accept").is_some() && Some(message.id) > newest)
            .await
            .unwrap()
    }

    /// Challenges, accepts and gets ready. Returns the first turn's board.
    pub async fn begin(&self, options: &[(&str, Arg)]) -> Message {
        let invitation = self.challenge(options).await;
        answer(self.bob.press(&invitation, "Accept")).await;
        let board = self
            .ann
            .sees(|message| is_board(message) && message.id > invitation.id)
            .await
            .unwrap();
        let board = match board.button("Ready") {
            Some(_) => self.get_ready(&board).await,
            None => board,
        };
        self.until_receipt().await;
        board
    }

    /// A test sees a board before the bot knows that it is up, which no person is quick enough to.
    async fn until_receipt(&self) {
        let channel = self.ann.channel;
        let owing = format!("views WHERE is_behind = 1 AND channel_id = {channel}");
        self.until_count(&owing, 0).await;
    }

    pub async fn get_ready(&self, check: &Message) -> Message {
        answer(self.ann.press(check, "Ready")).await;
        answer(self.bob.press(check, "Ready")).await;
        self.board_after(check).await
    }

    pub fn board(&self) -> Message {
        self.ann
            .messages()
            .into_iter()
            .rfind(is_board)
            .expect("a board")
    }

    pub async fn board_after(&self, old: &Message) -> Message {
        let newest =
            |messages: &[Message]| messages.iter().rfind(|message| is_board(message)).cloned();
        let changed = |messages: &[Message]| {
            newest(messages).filter(|board| identity(board) != identity(old))
        };
        self.sandbox
            .until_in(self.ann.channel, self.ann.user, changed)
            .await
            .unwrap()
    }

    /// Does something that must bring a new board, and returns it.
    pub async fn next_board<T>(&self, cause: impl FnOnce() -> T) -> Message {
        let old = self.board();
        cause();
        self.board_after(&old).await
    }

    pub async fn turn(&self, actor: &Actor, typed: &str) -> Message {
        let board = self.next_board(|| type_move(actor, typed).unwrap()).await;
        self.until_receipt().await;
        board
    }

    /// Plays turns alternately, Ann first.
    pub async fn play(&self, turns: &[&str]) -> Message {
        for (actor, typed) in [&self.ann, &self.bob].into_iter().cycle().zip(turns) {
            self.turn(actor, typed).await;
        }
        self.board()
    }

    /// Returns the request that appears in the channel.
    pub async fn ask_takeback(&self, actor: &Actor) -> Message {
        let newest = actor.messages().last().map(|message| message.id);
        answer(actor.command("takeback", &[])).await;
        let is_request =
            |message: &Message| message.button("Allow").is_some() && Some(message.id) > newest;
        actor.sees(is_request).await.unwrap()
    }

    /// Resigns the match here, confirming if asked to. Returns the last board.
    pub async fn resign(&self, actor: &Actor) -> Message {
        let (old, reply) = (self.board(), shown(actor.command("resign", &[])).await);
        if reply.button("Resign").is_some() {
            answer(actor.press(&reply, "Resign")).await;
        }
        self.board_after(&old).await
    }

    /// Lets the turn run out.
    pub async fn time_out(&self, pace: Duration) -> Message {
        self.settle().await;
        self.next_board(|| self.sandbox.advance(pace + 2 * SECOND))
            .await
    }

    pub async fn record(&self) -> Record {
        shown(self.ann.command("record", &[])).await.files[0]
            .text()
            .parse()
            .unwrap()
    }

    /// The player to move and the other, in a match that has had no swap.
    pub async fn mover_and_rival(&self) -> (&Actor, &Actor) {
        match self.record().await.position().mover() {
            Side::Blueberry => (&self.ann, &self.bob),
            Side::Redington => (&self.bob, &self.ann),
        }
    }

    /// How many messages in the channel have pinged someone.
    pub fn pings_of(&self, user: UserId) -> usize {
        self.ann
            .messages()
            .iter()
            .filter(|message| message.pinged.contains(&user))
            .count()
    }

    /// Waits until the bot has looked at the time and has nothing due, so that a test can go on
    /// to assert that something did not happen.
    pub async fn settle(&self) {
        for _ in 0..1000 {
            let now = self.sandbox.now().unix_ms();
            let is_beating = self
                .database
                .number("SELECT COALESCE(MIN(heard_at), 0) FROM heartbeats")
                .await
                + 1500
                > now as i64;
            if is_beating
                && self
                    .database
                    .number(&format!(
                        "SELECT (SELECT COUNT(*) FROM matches WHERE due_at <= {now})
                              + (SELECT COUNT(*) FROM tournaments WHERE due_at <= {now})
                              + (SELECT COUNT(*) FROM match_endings)"
                    ))
                    .await
                    == 0
            {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("the bot never settled:\n{}", self.ann.transcript());
    }

    /// Waits until `SELECT COUNT(*) FROM rows` gives `count`.
    pub async fn until_count(&self, rows: &str, count: i64) {
        for _ in 0..1000 {
            if self
                .database
                .number(&format!("SELECT COUNT(*) FROM {rows}"))
                .await
                == count
            {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("there were never {count} {rows}");
    }

    /// Moves Discord's clock on, and waits for whatever that brings.
    pub async fn wait(&self, time: Duration) {
        self.settle().await;
        self.sandbox.advance(time);
        self.settle().await;
    }
}

impl Drop for Table {
    /// Every test also checks that the bot kept Discord's rules and pinged no crowd.
    fn drop(&mut self) {
        if let Some((_, running)) = &self.bot {
            running.abort();
        }
        if std::env::var_os("TRANSCRIPTS").is_some() {
            println!("{}", self.ann.transcript());
        }
        if !std::thread::panicking() {
            assert_eq!(self.sandbox.violations(), []);
            assert_eq!(openapi::departures(&self.sandbox.requests()), [""; 0]);
            assert!(
                self.ann
                    .messages()
                    .iter()
                    .all(|message| !message.mentions_everyone)
            );
        }
    }
}
