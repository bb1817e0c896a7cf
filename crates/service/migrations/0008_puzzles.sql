CREATE TABLE solvers (
    player_id BIGINT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    -- JSON: where they stand in the puzzle that a typed answer is for.
    progress TEXT
);

-- A row is made by a person's first try, which is the one that is rated.
CREATE TABLE puzzle_tries (
    player_id BIGINT NOT NULL,
    puzzle BIGINT NOT NULL,
    -- When it was last tried as the daily puzzle, which began its counts afresh. Otherwise 0.
    day BIGINT NOT NULL DEFAULT 0,
    misses BIGINT NOT NULL DEFAULT 0,
    hints BIGINT NOT NULL DEFAULT 0,
    is_revealed BIGINT NOT NULL DEFAULT 0,
    is_solved BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, puzzle)
);

-- Who solved the last few daily puzzles, and in which server. A day is counted from 1970, in UTC.
CREATE TABLE daily_solves (
    player_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, day, server_id)
);
CREATE INDEX daily_solves_by_server ON daily_solves (server_id, day);

-- The days in a row on which a person, or anyone in a server, has solved the daily puzzle.
CREATE TABLE streaks (
    owner_id BIGINT PRIMARY KEY,
    last_day BIGINT NOT NULL,
    days BIGINT NOT NULL,
    -- The run before a gap of one day, which a late solve can still join to this one.
    earlier_days BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE daily_posts (
    server_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    -- JSON.
    schedule TEXT NOT NULL,
    last_day BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    -- NULL while it is off.
    due_at BIGINT
);
CREATE INDEX daily_posts_due ON daily_posts (due_at) WHERE due_at IS NOT NULL;
