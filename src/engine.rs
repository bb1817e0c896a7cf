//! `hexroutes engine`: the rules and the computer over a line protocol framed as in GTP.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytes;
use hexroutes_engine::{Puzzle, Searcher, dealt_opening};
use hexroutes_game::{Illegal, ParseError, Phase, Position, Record, Step, Victory, text};

const MAX_LINE_BYTES: u64 = 4096;
const MAX_THINKING_MS: u64 = 3_600_000;

#[derive(Debug, thiserror::Error)]
enum Refused {
    #[error(
        "unknown command; try new_game, play, legal_steps, status, position, genmove, deal, solve, puzzle or quit"
    )]
    UnknownCommand,
    #[error("the line is over the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("this command takes no argument")]
    StrayArgument,
    #[error("no game yet; start one with new_game 11 blueberry chance")]
    NoGame,
    #[error("{0} takes a whole number of milliseconds, up to {MAX_THINKING_MS}")]
    BadTime(&'static str),
    #[error(
        "deal takes the opening's number, a whole number from 0 to {}",
        u64::MAX
    )]
    BadNumber,
    #[error(
        "puzzle takes the puzzle's number, a whole number from 0 to {}",
        u64::MAX
    )]
    BadPuzzleNumber,
    #[error("deal must come right after new_game, before any step")]
    DealTooLate,
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

struct Engine {
    record: Option<Record>,
    searcher: Searcher,
    has_quit: bool,
}

/// Answers commands until `quit` or the end of the input.
pub fn run(input: impl Read, mut output: impl Write) -> io::Result<()> {
    // Windows shells pipe UTF-16, which starts with a byte-order mark.
    let mut input = BufReader::new(DecodeReaderBytes::new(input));
    let mut engine = Engine {
        record: None,
        searcher: Searcher::new(rand::random()),
        has_quit: false,
    };
    let mut line = Vec::new();
    while !engine.has_quit {
        line.clear();
        let read = (input.by_ref().take(MAX_LINE_BYTES + 1)).read_until(b'\n', &mut line)?;
        if read == 0 {
            break;
        }
        if read as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            write_reply(&mut output, Err(Refused::TooLong))?;
            continue;
        }
        for text in text::fold(&String::from_utf8_lossy(&line)).split('\r') {
            let command = text.split('#').next().unwrap_or_default().trim();
            if !command.is_empty() && !engine.has_quit {
                write_reply(&mut output, engine.answer(command))?;
            }
        }
    }
    Ok(())
}

fn write_reply(output: &mut impl Write, reply: Result<String, Refused>) -> io::Result<()> {
    match reply {
        Ok(text) => write!(output, "= {text}\n\n")?,
        Err(reason) => write!(output, "? {reason}\n\n")?,
    }
    output.flush()
}

impl Engine {
    fn answer(&mut self, line: &str) -> Result<String, Refused> {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let position = self.record().map(|record| *record.position());
        match (command, argument.trim()) {
            ("new_game", setup) => self.record = Some(Record::new(setup.parse()?)),
            ("play", step) => self.record()?.play(step.parse()?)?,
            ("genmove", time) => return self.generate(position?, time),
            ("deal", number) => return self.deal(number),
            ("puzzle", number) => {
                let number = number.parse().map_err(|_| Refused::BadPuzzleNumber)?;
                return Ok(self
                    .record
                    .insert(Puzzle::numbered(number).record)
                    .to_string());
            }
            ("solve", time) => return self.solve(position?, time),
            ("legal_steps", "") => return Ok(listed(&position?.legal_steps())),
            ("status", "") => return Ok(status(&position?)),
            ("position", "") => return Ok(position?.to_string()),
            ("quit", "") => self.has_quit = true,
            ("legal_steps" | "status" | "position" | "quit", _) => {
                return Err(Refused::StrayArgument);
            }
            _ => return Err(Refused::UnknownCommand),
        }
        Ok(String::new())
    }

    fn record(&mut self) -> Result<&mut Record, Refused> {
        self.record.as_mut().ok_or(Refused::NoGame)
    }

    fn deal(&mut self, number: &str) -> Result<String, Refused> {
        let record = self.record()?;
        let number = number.parse().map_err(|_| Refused::BadNumber)?;
        if !record.steps().is_empty() {
            return Err(Refused::DealTooLate);
        }
        for step in dealt_opening(record.setup(), number) {
            record.play(step)?;
        }
        Ok(listed(record.steps()))
    }

    fn generate(&mut self, position: Position, time: &str) -> Result<String, Refused> {
        let limit = time_limit("genmove", time)?;
        let step = (self.searcher.best_step(&position, limit)).ok_or(match position.phase() {
            Phase::Over(_) => Illegal::GameOver,
            phase => Illegal::NotDue(phase),
        })?;
        self.record()?.play(step)?;
        Ok(step.to_string())
    }

    fn solve(&mut self, position: Position, time: &str) -> Result<String, Refused> {
        match self.searcher.solve(&position, time_limit("solve", time)?) {
            Some(winner) => Ok(winner.to_string()),
            None => Ok("unknown".to_owned()),
        }
    }
}

fn listed(steps: &[Step]) -> String {
    let steps: Vec<_> = steps.iter().map(Step::to_string).collect();
    steps.join(",")
}

fn time_limit(command: &'static str, millis: &str) -> Result<Duration, Refused> {
    match millis.parse() {
        Ok(millis @ 0..=MAX_THINKING_MS) => Ok(Duration::from_millis(millis)),
        _ => Err(Refused::BadTime(command)),
    }
}

fn status(position: &Position) -> String {
    let due = match position.phase() {
        Phase::Fleet | Phase::ExtraFleet => "fleet",
        Phase::Blockade | Phase::ExtraBlockade => "blockade",
        Phase::Card => "card",
        Phase::Die => "die",
        Phase::Sink => "sink",
        Phase::Over(outcome) => {
            let victory = match outcome.victory {
                Victory::Route => "route",
                Victory::Stranded => "stranded",
            };
            return format!("over {} {victory}", outcome.winner);
        }
    };
    format!("{} {due}", position.mover())
}
