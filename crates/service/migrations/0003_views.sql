-- A match no longer holds its own messages. Each place that shows it has a row here, which is
-- written in the same transaction as the match and guarded by the match's revision.
CREATE TABLE views (
    match_id BIGINT NOT NULL,
    -- Counts a match's views from 0.
    number BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    -- JSON, which only the front end reads.
    state TEXT NOT NULL,
    -- The rest is derived from the above and from the match, for look-ups.
    live_channel BIGINT,
    is_behind BIGINT NOT NULL,
    ended_at BIGINT,
    PRIMARY KEY (match_id, number)
);

-- The first format kept both states in one JSON object. Each reader takes its own fields from it.
INSERT INTO views (match_id, number, server_id, channel_id, state, live_channel, is_behind, ended_at)
SELECT id, 0, server_id, channel_id, state, live_channel, owes_board, ended_at FROM matches;

CREATE UNIQUE INDEX views_one_per_channel ON views (live_channel) WHERE live_channel IS NOT NULL;
CREATE INDEX views_behind ON views (match_id) WHERE is_behind = 1;
CREATE INDEX views_ended_by_channel ON views (channel_id, ended_at) WHERE ended_at IS NOT NULL;

DROP INDEX matches_one_per_channel;
DROP INDEX matches_owing_boards;
DROP INDEX matches_ended_by_channel;
ALTER TABLE matches DROP COLUMN channel_id;
ALTER TABLE matches DROP COLUMN live_channel;
ALTER TABLE matches DROP COLUMN owes_board;

-- The request that made the challenge, so that a repeat makes no second match.
ALTER TABLE matches ADD COLUMN request_id BIGINT;
UPDATE matches SET request_id = id WHERE ended_at IS NULL;
CREATE UNIQUE INDEX matches_one_per_request ON matches (request_id) WHERE request_id IS NOT NULL;

-- The event that a match has ended, with a row for each consumer that has yet to take it.
-- A consumer deletes its row in the transaction that does its work, and so works exactly once.
CREATE TABLE match_endings (
    match_id BIGINT NOT NULL,
    consumer TEXT NOT NULL,
    PRIMARY KEY (match_id, consumer)
);
