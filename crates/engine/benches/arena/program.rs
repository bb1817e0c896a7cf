//! Another program as a player, over the engine protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use hexroutes_game::{Record, Step};

pub struct Program {
    child: Child,
    replies: BufReader<ChildStdout>,
    time: Duration,
    /// How many of the game's steps it has been told of, or has chosen.
    known_steps: Option<usize>,
}

impl Program {
    /// `command` is a path, and then any arguments.
    pub fn start(command: &str, time: Duration) -> Self {
        let mut words = command.split(' ');
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {command}: {error}"));
        let replies = BufReader::new(child.stdout.take().expect("its output is piped"));
        Self {
            child,
            replies,
            time,
            known_steps: None,
        }
    }

    pub fn step(&mut self, record: &Record) -> Step {
        if self.known_steps.is_none() {
            self.ask(&format!("new_game {}", record.setup()));
        }
        for step in &record.steps()[self.known_steps.unwrap_or(0)..] {
            self.ask(&format!("play {step}"));
        }
        self.known_steps = Some(record.steps().len() + 1);
        let reply = self.ask(&format!("genmove {}", self.time.as_millis()));
        reply.parse().expect("genmove names a step")
    }

    fn ask(&mut self, command: &str) -> String {
        let input = self.child.stdin.as_mut().expect("its input is piped");
        (input.write_all(format!("{command}\n").as_bytes())).expect("the program is listening");
        let lines = (&mut self.replies).lines().map_while(Result::ok);
        let reply: String = lines.take_while(|line| !line.is_empty()).collect();
        match reply.strip_prefix('=') {
            Some(text) => text.trim().to_owned(),
            None => panic!("the program answered {command:?} with {reply:?}"),
        }
    }
}

impl Drop for Program {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        self.child.wait().ok();
    }
}
