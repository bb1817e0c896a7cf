CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    revision BIGINT NOT NULL,
    -- The request that made it. A later edition of a series has none.
    request_id BIGINT,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    -- JSON.
    state TEXT NOT NULL,
    -- JSON, which only the front end reads.
    view_state TEXT NOT NULL,
    -- The rest is derived from the above, for look-ups.
    name TEXT NOT NULL,
    shard_key BIGINT NOT NULL,
    due_at BIGINT,
    ended_at BIGINT
);
CREATE UNIQUE INDEX tournaments_one_per_request ON tournaments (request_id) WHERE request_id IS NOT NULL;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_server ON tournaments (server_id, ended_at);

-- Derived from each tournament's state.
CREATE TABLE entrants (
    player_id BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    -- Their place on the podium, if they have one.
    place BIGINT,
    PRIMARY KEY (player_id, tournament_id)
);
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);

-- A tournament's event carries the result, as JSON, because a match that never began is not kept.
ALTER TABLE match_endings ADD COLUMN tournament_id BIGINT;
ALTER TABLE match_endings ADD COLUMN result TEXT;

-- The open challenges that are paired automatically, with a row for each queue that one waits in.
CREATE TABLE seeks (
    match_id BIGINT NOT NULL,
    -- A server, or 0 for anywhere.
    queue BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    -- Where the challenge is shown.
    server_id BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    pace TEXT NOT NULL,
    span BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, queue)
);
CREATE INDEX seeks_by_terms ON seeks (queue, pace, span);

-- A match between strangers belongs to no server, and each of its two views to one player.
ALTER TABLE views ADD COLUMN is_personal BIGINT;
-- That player's display name, which the other view shows.
ALTER TABLE views ADD COLUMN name TEXT;
CREATE INDEX views_personal ON views (server_id, ended_at) WHERE is_personal = 1;

-- A stranger's id is never shown to whoever has blocked them.
ALTER TABLE blocks ADD COLUMN is_stranger BIGINT NOT NULL DEFAULT 0;

ALTER TABLE results ADD COLUMN adds_to_totals BIGINT NOT NULL DEFAULT 1;
CREATE INDEX results_by_date ON results (server_id, ended_at, player_id, won)
    WHERE level = 0 AND adds_to_totals = 1;

ALTER TABLE servers ADD COLUMN role_pinged_at BIGINT NOT NULL DEFAULT 0;
