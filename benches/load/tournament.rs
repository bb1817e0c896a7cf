//! A large, fast Swiss under Discord's default limits, and the time that pairing takes.

use std::collections::HashMap;
use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use hexroutes_matches::ids::{MatchId, PlayerId, TournamentId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::tournament::{Command, Format, GameResult, Plan, Tournament};
use hexroutes_matches::{Pace, Seat};
use hexroutes_sandbox::{Activity, Change, Options, Sandbox, Time};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::database::Database;
use crate::duel::is_board;
use crate::play::audit::Audit;
use crate::play::players::{Absence, Pair, Style};
use crate::play::stored;
use crate::play::tournament::Club;
use crate::process::Process;
use crate::{program, spread};

const PLAYERS: usize = 64;
/// A request holds its share of the rate limit for this long.
const RATE_WINDOW: Duration = Duration::from_secs(1);

pub fn time_pairing() {
    let id = |number: u64| NonZeroU64::MIN.saturating_add(number);
    let plan = Plan {
        name: "Cup".into(),
        format: Format::Swiss,
        pace: Pace::Day,
        span: 11,
        rounds: Some(Plan::MAX_ROUNDS),
        rated: false,
        starts_at: None,
        series: None,
        language: String::new(),
    };
    let (mut cup, now) = (
        Tournament::new(TournamentId(id(0)), plan),
        Timestamp::AT_ONCE,
    );
    let joins = (0..256).map(|number| Command::Join(PlayerId(id(number))));
    for command in joins.chain([Command::Start, Command::Begin(HashMap::new())]) {
        cup.apply(&command, now).unwrap();
    }
    let (mut times, rng) = (Vec::new(), &mut StdRng::seed_from_u64(1));
    while cup.is_running() {
        let started = Instant::now();
        cup.apply(&Command::Pair(Vec::new()), now).unwrap();
        times.push(started.elapsed());
        for game in cup.waiting_games().collect::<Vec<_>>() {
            let result = GameResult::Won(*Seat::BOTH.choose(rng).unwrap());
            cup.apply(&Command::GameStarted(game, MatchId(id(0))), now)
                .unwrap();
            cup.apply(&Command::GameEnded(MatchId(id(0)), result), now)
                .unwrap();
        }
    }
    println!(
        "Pairing 256 players, {} rounds: {} (target: 1 s)",
        times.len(),
        spread(&mut times)
    );
}

pub async fn run() {
    println!("A Swiss of {PLAYERS} at 10s, with Discord's default limits");
    let options = Options {
        lean: true,
        ..Options::default()
    };
    let (sandbox, database) = (
        Sandbox::start(options).await.unwrap(),
        Database::new().await,
    );
    let style = Style {
        pace: "10s",
        rated: true,
        // No faster than a thread takes edits.
        thinking_ms: 1100..2000,
        resigns: 0.0,
        absence: Absence::Never,
    };
    let server = (&sandbox, sandbox.add_guild("Club"));
    let mut club = Club::new(
        server,
        PLAYERS,
        vec![("format", "swiss".into())],
        style,
        database.pool(),
    );
    let bot = Process::spawn(&mut program::hexroutes(&sandbox, &database));
    bot.until_healthy().await;
    let (mut activity, started) = (sandbox.activity(), Instant::now());
    club.hold_one().await;
    let length = started.elapsed();

    let stored = stored::all(&database.pool()).await;
    club.audit(&stored).await;
    let audit = Audit::of(&club.pairs, &stored).await;
    let mut seen: Vec<Activity> = std::iter::from_fn(|| activity.try_recv().ok()).collect();
    seen.retain(|each| !each.message.is_ephemeral());
    println!(
        "  {} games and {} moves in {length:.0?}; wrongful voids, forfeits or boards: {} (target: 0)",
        stored.len(),
        audit.confirmed_moves,
        audit.failures.len()
    );
    report_rounds(&club, &seen, started);
    report_boards(&club, &seen);
    println!("  answers of 429: {}", sandbox.counters().rate_limited);
    assert_eq!((audit.failures, sandbox.violations()), (vec![], vec![]));
}

fn report_rounds(club: &Club, seen: &[Activity], started: Instant) {
    let ready_checks = seen
        .iter()
        .filter(|each| each.change == Change::Posted && each.message.button("Ready").is_some());
    let posted: Vec<Instant> = ready_checks.map(|each| each.at).collect();
    let is_last_board = |each: &&Activity| each.message.button("Review").is_some();
    for (round, (paired, posted)) in
        (1..).zip(club.paired_after.iter().zip(posted.chunks(PLAYERS / 2)))
    {
        let paired = paired.into_std();
        let endings = seen.iter().filter(is_last_board).map(|each| each.at);
        let idle_since = endings.filter(|&at| at < paired).max().unwrap_or(started);
        println!(
            "  round {round}: paired {:.1?} after the last result or the sign-up; all ready {:.1?} after that (target: 10 s)",
            paired - idle_since,
            posted[posted.len() - 1] - paired,
        );
    }
}

/// Compares the boards that could have queued behind an edit of the standings with the rest.
fn report_boards(club: &Club, seen: &[Activity]) {
    let changed_at = |each: &Activity| each.message.edited.unwrap_or(each.message.created);
    let in_channel = |channel| {
        seen.iter()
            .filter(move |each| each.message.channel == channel)
    };
    let edits: Vec<Time> = in_channel(club.organiser.channel).map(changed_at).collect();
    let (mut beside, mut apart) = (Vec::new(), Vec::new());
    for Pair { duel, moves, .. } in &club.pairs {
        let boards = in_channel(duel.channel).filter(|each| is_board(&each.message));
        let boards: Vec<Time> = boards.map(changed_at).collect();
        for sent_at in moves.iter().map(|sent| sent.interaction.id.created()) {
            let shown_at = *boards.iter().find(|&&at| at >= sent_at).unwrap();
            let is_beside = edits
                .iter()
                .any(|&edit| edit <= shown_at && sent_at <= edit + RATE_WINDOW);
            let times = if is_beside { &mut beside } else { &mut apart };
            times.push(shown_at.since(sent_at));
        }
    }
    println!("  {} edits of the standings", edits.len());
    println!(
        "  {} boards within a second of one: {}",
        beside.len(),
        spread(&mut beside)
    );
    println!("  {} other boards: {}", apart.len(), spread(&mut apart));
}
