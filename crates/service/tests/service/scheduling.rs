//! Which matches the scheduler finds in the database.

use hexroutes_matches::ids::ServerId;
use hexroutes_service::scheduler::{FrontEnd, Scheduler};
use hexroutes_service::store::StoreError;
use tokio::sync::mpsc::unbounded_channel;

use super::*;

struct Idle;

impl FrontEnd for Idle {
    type State = Counter;

    async fn update(&self, _: &MatchView<Counter>) -> Result<(), StoreError> {
        Ok(())
    }

    async fn is_board_usable(&self, _: &MatchView<Counter>) -> Result<bool, StoreError> {
        Ok(true)
    }

    async fn request_echo(&self, _: &MatchView<Counter>) {}
}

async fn stay_connected(service: &Service) {
    let health = &service.matches.health;
    loop {
        let now = service.clock.now();
        for (_, shard) in health.handles() {
            shard.heartbeat_acknowledged(now, now);
        }
        health.beat(&service.store, now).await.unwrap();
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

#[tokio::test]
async fn the_backlog_of_an_unavailable_server_delays_no_other_match() {
    let service = Service::start().await;
    let game = done(service.challenge(1, &[10]).await);
    done(service.matches.report(&game, &BoardShown).await.unwrap());
    let request = first_move(1, service.clock.now());
    done(
        service
            .matches
            .act(game.key(), &request, None)
            .await
            .unwrap(),
    );
    let backlog = "
        WITH RECURSIVE copies(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM copies WHERE n < 3000)
        INSERT INTO matches (id, revision, rules_version, record, state, server_id, challenger_id,
                             opponent_id, shard_key, is_speed, due_at)
        SELECT n, revision, rules_version, record, state, 7, challenger_id, opponent_id, 0,
               is_speed, due_at - 1 FROM copies, matches;
        INSERT INTO views (match_id, number, server_id, channel_id, state, is_behind)
        SELECT id, 0, 7, id, (SELECT state FROM views), 0 FROM matches WHERE server_id = 7";
    service.execute(backlog).await;
    let health = &service.matches.health;
    health.server_awaited(ServerId(id(7)), service.clock.now());

    let mut changes = service.matches.subscribe(&game);
    let matches = Arc::clone(&service.matches);
    let scheduler = Scheduler::new(matches, Arc::default(), Arc::new(Idle), Default::default());
    let (_no_commits, commits) = unbounded_channel();
    let reply = async { while changes.next().await.unwrap().record().steps().len() < 2 {} };
    tokio::select! {
        () = scheduler.run(commits) => unreachable!(),
        () = health.confirm_recoveries() => unreachable!(),
        () = stay_connected(&service) => unreachable!(),
        replied = tokio::time::timeout(Duration::from_secs(30), reply) => replied.unwrap(),
    }
}
