-- Links to the web board.
CREATE TABLE links (
    -- The SHA-256 of the link's secret, which is not stored.
    digest TEXT PRIMARY KEY,
    player_id BIGINT NOT NULL,
    -- match, tournament, puzzles, record or shared.
    kind TEXT NOT NULL,
    -- The match or the tournament. A shared record has an id of its own, a private one 0, and
    -- puzzles 1.
    subject_id BIGINT NOT NULL,
    -- Where the match was shown when the link was made.
    match_channel_id BIGINT NOT NULL,
    record TEXT NOT NULL,
    -- Where the link was asked for, and until when it may post there.
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    posts_until BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX links_one_per_subject ON links (player_id, subject_id);
