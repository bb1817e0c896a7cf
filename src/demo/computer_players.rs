//! Members of the demo's server whom the computer plays, so that one person can watch a tournament.
//!
//! They use the bot as anyone would: they read their channels, press buttons and type commands.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use hexroutes_engine::{Level, choose_turn};
use hexroutes_game::{Record, Step};
use hexroutes_sandbox::{Actor, Change, ChannelId, GuildId, Message, MessageId, Sandbox, UserId};
use hexroutes_words::Language;
use hexroutes_words::{Message as Words, message};
use tokio::time::sleep;

const NAMES: [&str; 7] = [
    "Albatross",
    "Barnacle",
    "Cormorant",
    "Dolphin",
    "Egret",
    "Flounder",
    "Gannet",
];
/// Slow enough to follow.
const PAUSE: Duration = Duration::from_millis(1200);
const THINKING_TIME: Duration = Duration::from_millis(50);

pub struct ComputerPlayers {
    sandbox: Sandbox,
    organiser: UserId,
    players: Vec<UserId>,
}

/// The label of a public message's button, in whichever language the message is.
fn label_of(message: &Message, label: &Words) -> Option<String> {
    let mut labels = Language::all().map(|language| language.text(label));
    labels.find(|label| !message.is_ephemeral() && message.button(label).is_some())
}

impl ComputerPlayers {
    /// They play for as long as the runtime lasts.
    pub fn new(sandbox: &Sandbox, server: GuildId, organiser: UserId) -> Arc<Self> {
        let computers = Arc::new(Self {
            sandbox: sandbox.clone(),
            organiser,
            players: NAMES.map(|name| sandbox.add_member(server, name)).into(),
        });
        tokio::spawn(Arc::clone(&computers).follow());
        computers
    }

    /// Has them join the channel's newest sign-up. With none there, one is made first.
    pub fn fill(self: &Arc<Self>, channel: ChannelId) {
        let computers = Arc::clone(self);
        tokio::spawn(async move { computers.join(channel).await });
    }

    async fn join(&self, channel: ChannelId) -> Option<()> {
        let organiser = self.sandbox.actor(self.organiser, channel);
        let is_sign_up = |message: &Message| label_of(message, &message!("button-start")).is_some();
        if !organiser.messages().iter().any(is_sign_up) {
            let options = [
                ("name", "Harbour Cup".into()),
                ("format", "swiss".into()),
                ("pace", "30s".into()),
                ("size", 7.into()),
            ];
            organiser.command("tournament create", &options).ok()?;
        }
        let sign_up = organiser.sees(is_sign_up).await.ok()?;
        for &player in &self.players {
            let label = label_of(&sign_up, &message!("button-join"))?;
            self.sandbox
                .actor(player, channel)
                .press(&sign_up, &label)
                .ok()?;
        }
        Some(())
    }

    /// Answers each message of the bot's that asks something of one of them.
    async fn follow(self: Arc<Self>) {
        let mut activity = self.sandbox.activity();
        // A button's id names its turn, so an edit that keeps it asks nothing new.
        let mut answered: HashMap<MessageId, Option<String>> = HashMap::new();
        while let Some(seen) = activity.recv().await {
            let message = seen.message;
            let question = message
                .buttons()
                .next()
                .and_then(|button| button.custom_id.clone());
            if seen.change == Change::Deleted
                || message.is_ephemeral()
                || answered.insert(message.id, question.clone()) == Some(question)
            {
                continue;
            }
            for &player in &self.players {
                if message.content.contains(&format!("<@{player}>")) {
                    let actor = self.sandbox.actor(player, message.channel);
                    tokio::spawn(answer(actor, message.clone()));
                }
            }
        }
    }
}

/// A refusal needs no handling: the match has moved on, and its next message asks again.
async fn answer(actor: Actor, asked: Message) -> Option<()> {
    sleep(PAUSE).await;
    let buttons = [
        message!("button-ready"),
        message!("button-check-in"),
        message!("button-accept"),
    ];
    if let Some(label) = buttons.iter().find_map(|label| label_of(&asked, label)) {
        return actor.press(&asked, &label).ok().map(drop);
    }
    if !calls_to_move(&asked, actor.user) {
        return None;
    }
    let may_claim = message!("prompt-may-claim", player = format!("<@{}>", actor.user));
    if let Some(claim) = label_of(&asked, &message!("button-claim-win"))
        && Language::all().any(|language| asked.content.contains(&language.text(&may_claim)))
    {
        return actor.press(&asked, &claim).ok().map(drop);
    }
    let reply = actor.command("record", &[]).ok()?.message().await.ok()?;
    let record: Record = reply.files.first()?.text().parse().ok()?;
    let position = *record.position();
    if position.outcome().is_some() {
        return None;
    }
    let think = move || {
        choose_turn(
            &position,
            Level::DEFAULT,
            false,
            THINKING_TIME,
            &mut rand::rng(),
        )
    };
    let steps = tokio::task::spawn_blocking(think).await.ok()?;
    let typed: Vec<String> = steps.iter().map(Step::to_string).collect();
    actor
        .command("move", &[("move", typed.join(" ").into())])
        .ok()
        .map(drop)
}

/// Every call to move has the player's name, a comma, and then what to do in bold.
fn calls_to_move(board: &Message, player: UserId) -> bool {
    let call = format!("<@{player}>, **");
    board.content.contains(&call)
}
