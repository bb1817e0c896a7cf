//! Times the queries behind `/history`, `/profile` and `/leaderboard` with 100,000 and with
//! 1,000,000 stored matches. It needs about 3 GB of temporary space.
//!
//! `cargo bench --bench queries`, on PostgreSQL if `TEST_DATABASE_URL` is set.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed run")]

mod archive;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/duel.rs"]
mod duel;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/process.rs"]
mod process;
#[path = "../../tests/support/program.rs"]
mod program;

use std::time::{Duration, Instant};

use hexroutes_discord::Messages;
use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_matches::time::Timestamp;
use hexroutes_service::players::leaderboard::Measure;
use hexroutes_service::players::profile::{Against, HistoryOf};
use hexroutes_service::players::{leaderboard, profile};
use hexroutes_service::queries::lists::Lists;
use hexroutes_service::store::Store;

use archive::{Archive, RATED_SERVER, REGULAR, RIVAL, UNRATED_SERVER};

const SIZES: [i64; 2] = [100_000, 1_000_000];
const RUNS: usize = 501;
const PAGE: u32 = 10;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut archives = Vec::new();
    for matches in SIZES {
        let archive = Archive::of(matches).await;
        println!("{}", archive.census().await);
        archives.push(archive);
    }
    let id = |number: i64| number.cast_unsigned().try_into().unwrap();
    let (server, player, rival) = (
        ServerId(id(RATED_SERVER)),
        PlayerId(id(REGULAR)),
        PlayerId(id(RIVAL)),
    );
    let history = async |store: &Store, against| {
        let of = HistoryOf {
            server: Some(server),
            player,
            against,
        };
        let ids = profile::history(store, of, 0, PAGE).await.unwrap();
        assert_eq!(
            Lists::<Messages>::new(store)
                .by_ids(&ids)
                .await
                .unwrap()
                .len(),
            PAGE as usize
        );
    };
    // Nobody has played this month, as that table's cost goes by the month's play alone.
    let now = Timestamp::from_millis(2_000_000_000_000);
    let leaderboard = async |store: &Store, server, is_by_rating| {
        let tables = leaderboard::load(store, server, None, Some(player), now);
        let tables = tables.await.unwrap();
        assert!(
            tables[0].own.is_some()
                && matches!(tables[0].measure, Measure::Rating(_)) == is_by_rating
        );
    };

    println!(
        "{:<24}{:>12}{:>12}   ratio (target: 2)",
        "median", SIZES[0], SIZES[1]
    );
    compare("history", &archives, async |store| {
        history(store, None).await
    })
    .await;
    let against = Some(Against::Person(rival));
    compare("history with one rival", &archives, async |store| {
        history(store, against).await
    })
    .await;
    compare("profile", &archives, async |store| {
        let profile = profile::load(store, Some(server), player, None)
            .await
            .unwrap();
        assert_eq!((profile.rivals.len(), profile.ratings.len()), (3, 2));
    })
    .await;
    compare("leaderboard by rating", &archives, async |store| {
        leaderboard(store, server, true).await
    })
    .await;
    let unrated = ServerId(id(UNRATED_SERVER));
    compare("leaderboard by wins", &archives, async |store| {
        leaderboard(store, unrated, false).await
    })
    .await;
}

async fn compare(name: &str, archives: &[Archive], query: impl AsyncFn(&Store)) {
    let mut times = SIZES.map(|_| Vec::new());
    // Taking turns spreads any other load on the machine evenly.
    for _ in 0..RUNS {
        for (archive, times) in archives.iter().zip(&mut times) {
            let started = Instant::now();
            query(&archive.store).await;
            times.push(started.elapsed());
        }
    }
    let [small, large]: [Duration; 2] =
        times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
    println!(
        "{name:<24}{small:>12.2?}{large:>12.2?}{:>8.2}",
        large.div_duration_f64(small)
    );
}
