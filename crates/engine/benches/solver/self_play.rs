//! Whole games with cards, as `genmove` plays them against itself.

use std::fs;
use std::path::Path;
use std::time::Duration;

use hexroutes_engine::Searcher;
use hexroutes_game::{Record, Setup, Side, Size};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Fallible;

const STEP_TIME: Duration = Duration::from_millis(20);

pub struct SelfPlay {
    pub games: usize,
    pub size: Size,
    /// How many of a game's first steps are picked at random.
    pub random_steps: usize,
}

impl SelfPlay {
    /// The games in a file, which are played first if it does not exist.
    pub fn stored(&self, path: &Path) -> Fallible<Vec<Record>> {
        if !path.exists() {
            let mut text = String::new();
            for game in self.play()? {
                text += &game.setup().to_string();
                text.extend(game.steps().iter().map(|step| format!(",{step}")));
                text.push('\n');
            }
            fs::write(path, text)?;
        }
        let text = fs::read_to_string(path)?;
        let games = text.lines().take(self.games).map(str::parse);
        Ok(games.collect::<Result<_, _>>()?)
    }

    pub fn play(&self) -> Fallible<Vec<Record>> {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut games = Vec::new();
        for starter in Side::BOTH.into_iter().cycle().take(self.games) {
            let mut game = Record::new(Setup {
                size: self.size,
                starter,
                chance: true,
            });
            let mut searcher = Searcher::new(rng.random());
            while let Some(&random) = game.position().legal_steps().choose(&mut rng) {
                if game.steps().len() < self.random_steps {
                    game.play(random)?;
                } else {
                    let best = searcher.best_step(game.position(), STEP_TIME);
                    game.play(best.unwrap_or(random))?;
                }
            }
            games.push(game);
        }
        Ok(games)
    }
}
