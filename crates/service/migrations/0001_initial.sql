-- One schema serves SQLite and PostgreSQL, so it keeps to BIGINT, DOUBLE PRECISION and TEXT.
-- Ids are Discord snowflakes, with 0 for none (a DM's server, the computer, someone forgotten).
-- Times are Unix milliseconds on Discord's clock.

CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    revision BIGINT NOT NULL,
    rules_version BIGINT NOT NULL,
    record TEXT NOT NULL,
    -- JSON. It holds no player's id, so that forgetting someone only touches columns.
    state TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    rematch_of BIGINT,
    -- The rest is derived from the above, for look-ups.
    live_channel BIGINT,
    shard_key BIGINT NOT NULL,
    is_speed BIGINT NOT NULL,
    owes_board BIGINT NOT NULL,
    due_at BIGINT,
    ended_at BIGINT
);
CREATE UNIQUE INDEX matches_one_per_channel ON matches (live_channel) WHERE live_channel IS NOT NULL;
CREATE UNIQUE INDEX matches_one_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX matches_due ON matches (is_speed, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_owing_boards ON matches (shard_key) WHERE owes_board = 1;
CREATE INDEX matches_open_by_challenger ON matches (challenger_id) WHERE ended_at IS NULL;
CREATE INDEX matches_open_by_opponent ON matches (opponent_id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_server ON matches (server_id, ended_at);
CREATE INDEX matches_ended_by_channel ON matches (channel_id, ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE spectators (
    match_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    follows BIGINT NOT NULL,
    -- The seat predicted to win: 0 the challenger, 1 the opponent.
    prediction BIGINT,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX spectators_by_player ON spectators (player_id);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    -- JSON.
    settings TEXT NOT NULL,
    removed_at BIGINT
);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    -- JSON.
    settings TEXT NOT NULL
);

CREATE TABLE blocks (
    player_id BIGINT NOT NULL,
    blocked_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
);

-- One row for each person in each match that began and ended.
CREATE TABLE results (
    player_id BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    -- The computer's level, or 0 for a person.
    level BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    -- 1 won, 0 lost, NULL abandoned.
    won BIGINT,
    -- For a rated match: its pool, its number among the player's games there, the rating after.
    pool TEXT,
    rated_game BIGINT,
    rating DOUBLE PRECISION,
    PRIMARY KEY (player_id, match_id)
);
CREATE INDEX results_recent ON results (server_id, player_id, ended_at);
CREATE INDEX results_by_rival ON results (server_id, player_id, rival_id, ended_at);
CREATE INDEX results_rated ON results (server_id, player_id, pool, rated_game) WHERE pool IS NOT NULL;

-- Running totals, so that a profile costs the same however many matches are stored.
CREATE TABLE scores (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    -- Wins in a row, or losses in a row if negative.
    streak BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX scores_ranked ON scores (server_id, wins);

CREATE TABLE tallies (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    level BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id, rival_id, level)
);
CREATE INDEX tallies_most_played ON tallies (server_id, player_id, (wins + losses) DESC, rival_id);

CREATE TABLE ratings (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    pool TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id, pool)
);
CREATE INDEX ratings_ranked ON ratings (server_id, pool, rating, deviation);

-- When each shard was last known to hear Discord.
CREATE TABLE heartbeats (
    shard_total BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    heard_at BIGINT NOT NULL,
    PRIMARY KEY (shard_total, shard)
);

CREATE TABLE outages (
    shard_total BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    was_restart BIGINT NOT NULL,
    PRIMARY KEY (shard_total, shard, began_at)
);
