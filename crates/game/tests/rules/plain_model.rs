//! A second model of the rules, deliberately plain: a grid of characters and steps as text.
//! It shares no code with the library.

const DIRECTIONS: [(i32, i32); 6] = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)];
const COMPANIES: [&str; 2] = ["blueberry", "redington"];
const FLEETS: [char; 2] = ['B', 'R'];
const BLOCKADES: [char; 2] = ['b', 'r'];

/// A column and a row, from 0.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlainStep {
    Fleet(Point),
    Blockade(Point),
    Card(&'static str),
    Die(usize),
    Sink(Point),
    Void,
}

impl std::fmt::Display for PlainStep {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Fleet(point) => write!(f, "fleet {}", name(point)),
            Self::Blockade(point) => write!(f, "blockade {}", name(point)),
            Self::Card(card) => write!(f, "card {card}"),
            Self::Die(face) => write!(f, "die {face}"),
            Self::Sink(point) => write!(f, "sink {}", name(point)),
            Self::Void => write!(f, "void"),
        }
    }
}

fn name((column, row): Point) -> String {
    format!("{}{}", (b'a' + column as u8) as char, row + 1)
}

pub struct PlainGame {
    size: i32,
    grid: Vec<Vec<char>>,
    spots: Vec<Point>,
    deck: Vec<&'static str>,
    mover: usize,
    due: &'static str,
    granted_by_card: bool,
    last_fleet: Point,
    turn_blockade: Option<Point>,
    result: Option<String>,
}

impl PlainGame {
    pub fn new(size: i32, starter: &str, chance: bool) -> Self {
        let spots = match size {
            7 => "d4 c3 e5 b6 f2",
            9 => "e5 c3 g7 c7 g3",
            11 => "f6 d4 h8 d8 h4",
            _ => "g7 d4 j10 d10 j4",
        };
        let point = |spot: &str| {
            let row: i32 = spot[1..].parse().expect("a row number");
            (i32::from(spot.as_bytes()[0] - b'a'), row - 1)
        };
        Self {
            size,
            grid: vec![vec!['.'; size as usize]; size as usize],
            spots: spots.split(' ').filter(|_| chance).map(point).collect(),
            deck: vec!["winds", "treasure", "privateers", "storm", "kraken"],
            mover: usize::from(starter == COMPANIES[1]),
            due: "fleet",
            granted_by_card: false,
            last_fleet: (0, 0),
            turn_blockade: None,
            result: None,
        }
    }

    pub fn status(&self) -> String {
        let playing = || format!("{} {}", COMPANIES[self.mover], self.due);
        self.result.clone().unwrap_or_else(playing)
    }

    pub fn position(&self) -> String {
        let rows: Vec<String> = self.grid.iter().map(|row| row.iter().collect()).collect();
        rows.join("/")
    }

    pub fn may_void(&self) -> bool {
        let is_choice = self.granted_by_card && ["blockade", "sink"].contains(&self.due);
        self.result.is_none() && (self.due == "fleet" || is_choice)
    }

    pub fn legal_steps(&self) -> Vec<PlainStep> {
        let each = |points: Vec<Point>, step| points.into_iter().map(step).collect();
        match self.due {
            _ if self.result.is_some() => Vec::new(),
            "fleet" => each(self.fleet_points(), PlainStep::Fleet as fn(_) -> _),
            "blockade" => each(self.holding('.'), PlainStep::Blockade),
            "sink" => each(self.holding(BLOCKADES[1 - self.mover]), PlainStep::Sink),
            "card" => self.deck.iter().copied().map(PlainStep::Card).collect(),
            _ => (1..=6).map(PlainStep::Die).collect(),
        }
    }

    pub fn play(&mut self, step: PlainStep) {
        match step {
            PlainStep::Fleet(point) => self.sail(point),
            PlainStep::Blockade(point) => {
                self.put(point, BLOCKADES[self.mover]);
                if self.granted_by_card {
                    self.pass();
                } else {
                    self.turn_blockade = Some(point);
                    self.draw_or_pass();
                }
            }
            PlainStep::Card(card) => self.draw(card),
            PlainStep::Die(face) => {
                let from = self.turn_blockade.expect("a storm needs a blockade");
                let (right, down) = DIRECTIONS[face - 1];
                let to = (from.0 + right, from.1 + down);
                self.put(from, '.');
                if self.at(to) == Some('.') {
                    self.put(to, BLOCKADES[self.mover]);
                }
                self.pass();
            }
            PlainStep::Sink(point) => {
                self.put(point, '.');
                self.pass();
            }
            PlainStep::Void => self.pass(),
        }
    }

    fn sail(&mut self, point: Point) {
        let opening = self.holding(FLEETS[self.mover]).is_empty();
        self.put(point, FLEETS[self.mover]);
        self.last_fleet = point;
        if self.progress(point) == self.size - 1 {
            self.result = Some(format!("over {} route", COMPANIES[self.mover]));
        } else if opening || self.granted_by_card || self.holding('.').is_empty() {
            self.draw_or_pass();
        } else {
            self.due = "blockade";
        }
    }

    fn draw(&mut self, card: &str) {
        self.deck.retain(|&left| left != card);
        self.granted_by_card = true;
        let own = Some(BLOCKADES[self.mover]);
        match card {
            "winds" => self.due = "fleet",
            "treasure" => self.due = "blockade",
            "privateers" => self.due = "sink",
            "storm" if self.turn_blockade.and_then(|at| self.at(at)) == own => self.due = "die",
            "storm" => return self.pass(),
            _ => {
                for point in around(self.last_fleet) {
                    if self.at(point) == own {
                        self.put(point, '.');
                    }
                }
                return self.pass();
            }
        }
        if self.legal_steps().is_empty() {
            self.pass();
        }
    }

    fn draw_or_pass(&mut self) {
        if self.spots.contains(&self.last_fleet) {
            self.due = "card";
        } else {
            self.pass();
        }
    }

    fn pass(&mut self) {
        self.mover = 1 - self.mover;
        self.due = "fleet";
        self.granted_by_card = false;
        self.turn_blockade = None;
        if self.fleet_points().is_empty() {
            self.result = Some(format!("over {} stranded", COMPANIES[1 - self.mover]));
        }
    }

    fn fleet_points(&self) -> Vec<Point> {
        let (fleet, blockade) = (FLEETS[self.mover], BLOCKADES[self.mover]);
        let placed = self.holding(fleet).len();
        let is_legal = |&point: &Point| match self.at(point) {
            Some('.') if placed == 0 => self.progress(point) == 0,
            Some(piece) if placed < 70 && (piece == '.' || piece == blockade) => {
                around(point).any(|next| self.at(next) == Some(fleet))
            }
            _ => false,
        };
        self.points().filter(is_legal).collect()
    }

    /// How far a point is from the mover's home side.
    fn progress(&self, (column, row): Point) -> i32 {
        if self.mover == 0 { column } else { row }
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.size).flat_map(|row| (0..self.size).map(move |column| (column, row)))
    }

    fn holding(&self, piece: char) -> Vec<Point> {
        self.points()
            .filter(|&point| self.at(point) == Some(piece))
            .collect()
    }

    fn at(&self, (column, row): Point) -> Option<char> {
        self.grid.get(row as usize)?.get(column as usize).copied()
    }

    fn put(&mut self, (column, row): Point, piece: char) {
        self.grid[row as usize][column as usize] = piece;
    }
}

fn around((column, row): Point) -> impl Iterator<Item = Point> {
    DIRECTIONS
        .into_iter()
        .map(move |(right, down)| (column + right, row + down))
}
