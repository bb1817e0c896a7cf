-- The Discord application that the data belongs to. There is one row at most.
CREATE TABLE application (
    slot BIGINT PRIMARY KEY CHECK (slot = 1),
    id BIGINT NOT NULL
);

-- When Discord had a server unavailable. An outage that is still going on has no end.
CREATE TABLE server_outages (
    server_id BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT,
    PRIMARY KEY (server_id, began_at)
);
