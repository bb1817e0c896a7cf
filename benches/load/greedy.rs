//! One person who asks for the costliest things, as fast as Discord lets anyone send.

use std::time::Duration;

use hexroutes::game::Phase;
use hexroutes_sandbox::{Actor, Arg, Interaction, Message};
use tokio::time::{Instant, sleep_until};

use crate::site::Site;
use crate::table::{Kind, Table};

/// Discord's limit for one account.
const REQUESTS_A_SECOND: u32 = 50;

pub struct Greedy {
    /// In a channel whose match is over, and its last board.
    finished: (Actor, Message),
    against_computer: Actor,
    /// In one of their many slow matches.
    playing: Actor,
}

impl Greedy {
    pub async fn prepare(site: &Site) -> Self {
        let [to_finish, against_computer, playing] = site.greedy.clone().try_into().ok().unwrap();
        let mut finished = Table::begin(to_finish, Kind::Slow, &site.pool).await;
        while !matches!(finished.phase(), Phase::Over(_)) {
            finished.play(Instant::now(), &site.pool).await.unwrap();
        }
        let mut computer = Table::begin(against_computer, Kind::Computer, &site.pool).await;
        computer.play(Instant::now(), &site.pool).await.unwrap();
        let playing = Table::begin(playing, Kind::Slow, &site.pool).await;
        let player = |table: &Table| table.duel.players[0].clone();
        Self {
            finished: (player(&finished), finished.duel.board().unwrap()),
            against_computer: player(&computer),
            playing: player(&playing),
        }
    }

    /// Returns how many commands and presses were sent, and how many got a picture or an animation.
    pub async fn run(&self, seconds: u32) -> (usize, usize) {
        let (start, mut sent) = (Instant::now(), Vec::new());
        for number in 0..seconds * REQUESTS_A_SECOND {
            sleep_until(start + Duration::from_secs(1) * number / REQUESTS_A_SECOND).await;
            sent.extend(self.ask(rand::random_range(0..9)));
        }
        let messages = sent.iter().filter_map(|sent| sent.peek()?.message);
        let with_files = messages.filter(|message| !message.files.is_empty());
        (sent.len(), with_files.count())
    }

    fn ask(&self, choice: u8) -> Option<Interaction> {
        let (finished, last_board) = &self.finished;
        let sent = match choice {
            0 => {
                let endless = Arg::File {
                    name: "game.txt".into(),
                    bytes: format!("13 blueberry plain{}", ",void".repeat(13_000)).into(),
                };
                finished.command("replay", &[("file", endless)])
            }
            1 => finished.press(last_board, "Replay"),
            2 => finished.press(last_board, "Review"),
            3 => self.against_computer.command("hint", &[]),
            4 => self.playing.command("board", &[]),
            5 => self.playing.command("games", &[]),
            6 => self.playing.autocomplete("resign", "match", "", &[]),
            7 => self.playing.command("resume", &[]),
            _ => {
                self.playing.mention_bot("m13 m12").unwrap();
                return None;
            }
        };
        Some(sent.unwrap())
    }
}
