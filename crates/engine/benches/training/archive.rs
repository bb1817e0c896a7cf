//! Games of self-play, with what the search thought at each step, and the file that keeps them.
//!
//! A game is a line: its record, then a tab before each verdict.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::Write as _;

use hexroutes_engine::certain_winner;
use hexroutes_game::{Position, Record, Side};

use crate::Fallible;

/// How much of a position's target comes from what followed, and not from its own search.
const HINDSIGHT: f32 = 0.88;

/// What the search made of one choice.
pub struct Verdict {
    pub blueberry_chance: f32,
    /// Whether the step was then picked for variety, so that the sequel says little about it.
    pub strayed: bool,
    /// For each target, the square root of its share, scaled to a byte.
    pub policy: Vec<u8>,
}

pub struct Game {
    pub record: Record,
    /// One for each step that a player chose after the opening.
    pub verdicts: Vec<Verdict>,
}

/// A position, and what the network should say about it.
pub struct Lesson {
    pub position: Position,
    pub chance: f32,
    pub policy: Vec<u8>,
}

impl Game {
    pub fn lessons(&self) -> Vec<Lesson> {
        let mut position = Position::new(self.record.setup());
        let mut choices: Vec<(Position, bool)> = Vec::new();
        for &step in self.record.steps() {
            if step.cell().is_some() {
                choices.push((position, false));
            } else if let Some((_, luck_follows)) = choices.last_mut() {
                *luck_follows = true;
            }
            position = position.play(step).expect("a record is legal");
        }
        let result = certain_winner(&position).map(|side| f32::from(side == Side::Blueberry));
        // The next choice's searched chance, and how far hindsight moved it.
        let mut sequel = result.map(|result| (result, 0.0));
        let teach = |((position, luck_follows), verdict): ((Position, bool), &Verdict)| {
            let searched = verdict.blueberry_chance;
            let surprise = match sequel.filter(|_| !verdict.strayed) {
                // The search has averaged the cards, so the one that was drawn is no news.
                Some((_, later_surprise)) if luck_follows => later_surprise,
                Some((next, later_surprise)) => next - searched + later_surprise,
                None => 0.0,
            };
            sequel = Some((searched, HINDSIGHT * surprise));
            let chance = (searched + HINDSIGHT * surprise).clamp(0.0, 1.0);
            Lesson {
                position,
                chance: match position.mover() {
                    Side::Blueberry => chance,
                    Side::Redington => 1.0 - chance,
                },
                policy: verdict.policy.clone(),
            }
        };
        let last_first = choices.into_iter().rev().zip(self.verdicts.iter().rev());
        last_first.map(teach).collect()
    }
}

pub fn append(path: &str, game: &Game) -> Fallible<()> {
    let mut line = game.record.to_string();
    for verdict in &game.verdicts {
        write!(
            line,
            "\t{:.4} {} ",
            verdict.blueberry_chance, verdict.strayed
        )?;
        (verdict.policy.iter()).try_for_each(|byte| write!(line, "{byte:02x}"))?;
    }
    line.push('\n');
    let mut file = File::options().create(true).append(true).open(path)?;
    Ok(file.write_all(line.as_bytes())?)
}

/// The games of an archive, oldest first. A missing file has none.
pub fn read(path: &str) -> Fallible<Vec<Game>> {
    if !fs::exists(path)? {
        return Ok(Vec::new());
    }
    fs::read_to_string(path)?.lines().map(read_game).collect()
}

fn read_game(line: &str) -> Fallible<Game> {
    let mut fields = line.split('\t');
    Ok(Game {
        record: fields.next().unwrap_or_default().parse()?,
        verdicts: fields.map(read_verdict).collect::<Fallible<_>>()?,
    })
}

fn read_verdict(field: &str) -> Fallible<Verdict> {
    let [chance, strayed, policy] = field.split(' ').collect::<Vec<_>>()[..] else {
        return Err(format!("not a verdict: {field}").into());
    };
    let byte = |digits| Ok(u8::from_str_radix(str::from_utf8(digits)?, 16)?);
    Ok(Verdict {
        blueberry_chance: chance.parse()?,
        strayed: strayed.parse()?,
        policy: (policy.as_bytes().chunks(2).map(byte)).collect::<Fallible<_>>()?,
    })
}
