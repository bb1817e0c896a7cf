//! Which puzzle comes next: the day's, one at a person's level, or one for the lesson.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use hexroutes_engine::{Puzzle, Theme};
use hexroutes_matches::puzzle::{Day, Occasion, Progress};
use rand::seq::IndexedRandom;

/// A daily puzzle is for everyone, so it is neither trivial nor among the hardest.
const DAILY_RATINGS: RangeInclusive<u16> = 1000..=1700;
/// Practice keeps clear of the daily puzzles of this many coming days.
const DAYS_KEPT_FRESH: i64 = 90;
/// Practice is drawn from this many of the puzzles nearest to a person's rating.
const NEAREST: usize = 20;
pub const LESSON_THEMES: [Theme; 3] = [Theme::DoubleThreat, Theme::CutBridge, Theme::Stranding];

fn entries() -> impl Iterator<Item = (u32, (u16, Theme))> {
    (0..).zip(Puzzle::index().iter().copied())
}

/// The easiest puzzle of a step's theme.
pub fn lesson(step: usize) -> Option<Progress> {
    let wanted = *LESSON_THEMES.get(step)?;
    let of_theme = entries().filter(|(_, (_, theme))| *theme == wanted);
    let (number, _) = of_theme.min_by_key(|(_, (rating, _))| *rating)?;
    Some(Progress(number, Occasion::Lesson(step), Vec::new()))
}

fn in_lesson() -> impl Iterator<Item = u32> {
    (0..).map_while(lesson).map(|progress| progress.0)
}

pub fn daily(day: Day) -> Progress {
    static POOL: LazyLock<Vec<u32>> = LazyLock::new(|| {
        let in_lesson: Vec<u32> = in_lesson().collect();
        let fitting = entries().filter(|(_, (rating, _))| DAILY_RATINGS.contains(rating));
        fitting
            .map(|(number, _)| number)
            .filter(|number| !in_lesson.contains(number))
            .collect()
    });
    let number = POOL[day.0.rem_euclid(POOL.len() as i64) as usize];
    Progress(number, Occasion::Daily(day), Vec::new())
}

/// One that the person has not tried, for as long as there are any.
pub(super) fn practice(rating: i32, tried: &HashSet<u32>, today: Day) -> Progress {
    let coming = (-1..=DAYS_KEPT_FRESH).map(|days| daily(Day(today.0 + days)).0);
    let kept: HashSet<u32> = coming.chain(in_lesson()).collect();
    let mut open: Vec<_> = entries()
        .filter(|(number, _)| !kept.contains(number))
        .collect();
    if open.iter().any(|(number, _)| !tried.contains(number)) {
        open.retain(|(number, _)| !tried.contains(number));
    }
    open.sort_by_key(|(_, (difficulty, _))| i32::from(*difficulty).abs_diff(rating));
    open.truncate(NEAREST);
    let number = open
        .choose(&mut rand::rng())
        .map_or(0, |&(number, _)| number);
    Progress(number, Occasion::Practice, Vec::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_repeats_no_daily_puzzle_and_practice_is_near_a_persons_rating() {
        let year: HashSet<u32> = (20_000..20_365).map(|day| daily(Day(day)).0).collect();
        assert_eq!(year.len(), 365);
        for rating in [800, 1200, 1600] {
            let mut tried = HashSet::new();
            for _ in 0..20 {
                let Progress(number, ..) = practice(rating, &tried, Day(20_000));
                assert!(tried.insert(number));
                assert!(i32::from(Puzzle::index()[number as usize].0).abs_diff(rating) <= 200);
            }
        }
    }
}
