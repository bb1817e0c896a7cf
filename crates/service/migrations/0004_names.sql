-- What each player is called in a server, for places where a mention does not work.
CREATE TABLE names (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, server_id)
);
CREATE INDEX names_by_server ON names (server_id);

-- The members whom a moderator has taken off a server's leaderboards.
CREATE TABLE unlisted (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id)
);
CREATE INDEX unlisted_by_server ON unlisted (server_id);
