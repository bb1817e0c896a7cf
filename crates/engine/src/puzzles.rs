//! Puzzles, which the `puzzles` benchmark mined from self-play. Each comes with every turn that
//! keeps its win and the computer's answer to it, so judging a player takes no search.

use std::fmt;
use std::sync::LazyLock;

use hexroutes_game::{Cell, Position, Record, Step};

/// A line has the rating, the theme, the record and the solution, separated by tabs.
static LINES: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../puzzles.tsv").lines().collect());

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// An estimate, on the scale of players' ratings.
    pub rating: u16,
    pub theme: Theme,
    /// The company to move wins under every card and roll.
    pub record: Record,
    /// The likeliest first.
    pub solutions: Vec<Solution>,
}

/// A turn that keeps the win, and what follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// Up to a card, a roll or the end of the turn.
    pub turn: Vec<Step>,
    /// The rival's steps, and any cards and rolls, until the player next has a choice.
    pub reply: Vec<Step>,
    /// Every turn that keeps the win then. None once the win is plain.
    pub next: Vec<Solution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// Takes both cells that join two rival pieces.
    CutBridge,
    /// Leaves two ways to span the sea.
    DoubleThreat,
    Stranding,
    Card,
    /// Stops a rival who is about to span the sea.
    Defence,
    /// Secures a way across some turns ahead.
    Crossing,
}

impl Theme {
    pub const ALL: [Self; 6] = [
        Self::CutBridge,
        Self::DoubleThreat,
        Self::Stranding,
        Self::Card,
        Self::Defence,
        Self::Crossing,
    ];

    pub const fn keyword(self) -> &'static str {
        [
            "bridge",
            "double",
            "stranding",
            "card",
            "defence",
            "crossing",
        ][self as usize]
    }
}

impl Puzzle {
    pub fn count() -> usize {
        LINES.len()
    }

    /// The numbers wrap round.
    pub fn numbered(number: u64) -> Self {
        let line = LINES[(number % LINES.len() as u64) as usize];
        Self::read(line).expect("the list holds puzzles")
    }

    /// Each puzzle's rating and theme, in the order of their numbers.
    pub fn index() -> &'static [(u16, Theme)] {
        static INDEX: LazyLock<Vec<(u16, Theme)>> = LazyLock::new(|| {
            let entry =
                |line: &&str| heading(&mut line.split('\t')).expect("the list holds puzzles");
            LINES.iter().map(entry).collect()
        });
        &INDEX
    }

    /// Reads a line as [`Puzzle`] displays it.
    pub fn read(line: &str) -> Option<Self> {
        let mut columns = line.split('\t');
        let (rating, theme) = heading(&mut columns)?;
        let record: Record = columns.next()?.parse().ok()?;
        let mut entries = columns.next()?.split(';').peekable();
        Some(Self {
            solutions: read_solutions(&mut entries, record.position(), 0)?,
            rating,
            theme,
            record,
        })
    }
}

fn heading<'a>(columns: &mut impl Iterator<Item = &'a str>) -> Option<(u16, Theme)> {
    let (rating, keyword) = (columns.next()?.parse().ok()?, columns.next()?);
    let theme = Theme::ALL
        .into_iter()
        .find(|theme| theme.keyword() == keyword)?;
    Some((rating, theme))
}

/// An entry is `DEPTH:TURN:REPLY`, and is followed by the deeper ones that continue it.
fn read_solutions<'a>(
    entries: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    position: &Position,
    depth: usize,
) -> Option<Vec<Solution>> {
    let (mut solutions, prefix) = (Vec::new(), format!("{depth}:"));
    while let Some(entry) = entries.next_if(|entry| entry.starts_with(&prefix)) {
        let (turn, reply) = entry.strip_prefix(&prefix)?.split_once(':')?;
        let mut now = *position;
        solutions.push(Solution {
            turn: read_steps(turn, &mut now)?,
            reply: read_steps(reply, &mut now)?,
            next: read_solutions(entries, &now, depth + 1)?,
        });
    }
    Some(solutions)
}

/// A step that names a cell is written as that cell alone.
fn read_steps(text: &str, position: &mut Position) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for written in text.split_terminator(',') {
        let step = match written.parse::<Cell>() {
            Ok(cell) => position.phase().step_at(cell)?,
            Err(_) => written.parse().ok()?,
        };
        *position = position.play(step).ok()?;
        steps.push(step);
    }
    Some(steps)
}

fn write_solutions(solutions: &[Solution], depth: usize, entries: &mut Vec<String>) {
    let written = |steps: &[Step]| {
        let short = |step: &Step| {
            step.cell()
                .map_or(step.to_string(), |cell| cell.to_string())
        };
        steps.iter().map(short).collect::<Vec<_>>().join(",")
    };
    for Solution { turn, reply, next } in solutions {
        entries.push(format!("{depth}:{}:{}", written(turn), written(reply)));
        write_solutions(next, depth + 1, entries);
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut entries = Vec::new();
        write_solutions(&self.solutions, 0, &mut entries);
        let (theme, solutions) = (self.theme.keyword(), entries.join(";"));
        write!(f, "{}\t{theme}\t{}\t{solutions}", self.rating, self.record)
    }
}

/// Every choice that the mover has, each up to a card, a roll or the end of the turn.
pub fn legal_turns(position: &Position) -> Vec<Vec<Step>> {
    let mut turns = Vec::new();
    for first in position
        .targets()
        .into_iter()
        .filter_map(|cell| position.phase().step_at(cell))
    {
        let mut after = *position;
        after.apply(first);
        if after.phase() == hexroutes_game::Phase::Blockade {
            turns.extend(
                after
                    .targets()
                    .into_iter()
                    .map(|cell| vec![first, Step::Blockade(cell)]),
            );
        } else {
            turns.push(vec![first]);
        }
    }
    turns
}
