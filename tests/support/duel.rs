//! Two people in a channel of their own, who play at random.

use hexroutes::game::{Cell, Phase, Position, Record, Side, Step};
use hexroutes_sandbox::{Actor, Arg, ChannelId, GuildId, Interaction, Message, Sandbox, UserId};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// A player's next steps: a whole turn, or a card's choice. Half of all fleet pieces head for the
/// far side, which makes games about as long as people's.
pub fn random_move(position: &Position, rng: &mut impl Rng) -> Vec<Step> {
    let progress = |cell: Cell| match position.mover() {
        Side::Blueberry => cell.column(),
        Side::Redington => cell.row(),
    };
    let mut pick = |position: &Position, may_advance: bool| {
        let mut steps = position.legal_steps();
        steps.retain(|step| step.cell().is_some());
        if may_advance && rng.random() {
            let furthest = steps.iter().map(|step| step.cell().map(progress)).max();
            steps.retain(|step| Some(step.cell().map(progress)) == furthest);
        }
        *steps.choose(rng).expect("a player to move")
    };
    let first = pick(position, position.phase() == Phase::Fleet);
    let after = position.play(first).unwrap();
    let blockade = (after.phase() == Phase::Blockade).then(|| pick(&after, false));
    [first].into_iter().chain(blockade).collect()
}

/// Whether an answer says that the move was played.
pub fn is_confirmation(answer: &str) -> bool {
    answer.contains(" You set sail from ") || answer.contains(" You sailed to ")
}

pub fn is_board(message: &Message) -> bool {
    let has = |label| message.button(label).is_some();
    !message.is_ephemeral()
        && ["Move", "Ready", "Clear", "Rematch", "Review"]
            .into_iter()
            .any(has)
}

/// A button's id names its match and turn, so this tells one board from the next.
pub fn turn_of(board: &Message) -> Option<&str> {
    board.buttons().next()?.custom_id.as_deref()
}

#[derive(Clone)]
pub struct Duel {
    pub sandbox: Sandbox,
    pub channel: ChannelId,
    /// The challenger, who is Blueberry Co., and the opponent.
    pub players: [Actor; 2],
}

impl Duel {
    pub fn new(sandbox: &Sandbox, guild: GuildId, players: [UserId; 2]) -> Self {
        let channel = sandbox.add_channel(guild, "games");
        Self {
            sandbox: sandbox.clone(),
            channel,
            players: players.map(|player| sandbox.actor(player, channel)),
        }
    }

    pub fn challenge(&self, options: &[(&str, Arg)]) -> Interaction {
        let options = [options, &[("opponent", self.players[1].user.into())]].concat();
        self.players[0].command("challenge", &options).unwrap()
    }

    /// Challenges, accepts and gets ready. Returns the first turn's board.
    pub async fn begin(&self, options: &[(&str, Arg)]) -> Message {
        let asked = self.challenge(options).id.0;
        let opponent = &self.players[1];
        let is_invitation = |message: &Message| message.button("Accept").is_some();
        let invitation = opponent.sees(|message| message.id.0 > asked && is_invitation(message));
        let invitation = invitation.await.unwrap();
        opponent.press(&invitation, "Accept").unwrap();
        let board = opponent.sees(|message| message.id > invitation.id && is_board(message));
        let board = board.await.unwrap();
        if board.button("Ready").is_none() {
            return board;
        }
        self.press_ready(&board);
        self.board_after(Some(&board)).await
    }

    pub fn press_ready(&self, check: &Message) -> [Interaction; 2] {
        (self.players.each_ref()).map(|player| player.press(check, "Ready").unwrap())
    }

    pub fn boards(&self) -> Vec<Message> {
        let mut messages = self.players[0].messages();
        messages.retain(is_board);
        messages
    }

    pub fn board(&self) -> Option<Message> {
        self.boards().pop()
    }

    /// Waits until the newest board is of another turn than `old`.
    pub async fn board_after(&self, old: Option<&Message>) -> Message {
        let next = |messages: &[Message]| {
            let newest = messages.iter().rfind(|message| is_board(message))?;
            (turn_of(newest) != old.and_then(turn_of)).then(|| newest.clone())
        };
        let reader = self.players[0].user;
        (self.sandbox.until_in(self.channel, reader, next).await).unwrap()
    }

    pub fn send_move(&self, side: Side, steps: &[Step]) -> Interaction {
        let typed: Vec<String> = steps.iter().map(Step::to_string).collect();
        let player = &self.players[usize::from(side == Side::Redington)];
        (player.command("move", &[("move", typed.join(" ").into())])).unwrap()
    }

    /// As `/record` gives it.
    pub async fn record(&self) -> Record {
        let asked = self.players[0].command("record", &[]).unwrap();
        let file = asked.message().await.unwrap().files.remove(0);
        file.text().parse().unwrap()
    }
}
