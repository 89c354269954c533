-- In these tables an account is a `kind`, user or server, and an `id`.

-- Every deletion of an account's data, so that a restored backup can repeat it.
CREATE TABLE deletions (
    fingerprint BIGINT NOT NULL, -- a hash of the account
    asked_at    BIGINT NOT NULL,
    kind        TEXT,            -- these two are set only until the data is gone
    id          BIGINT,
    PRIMARY KEY (fingerprint, asked_at)
);
CREATE INDEX deletions_unfinished ON deletions (asked_at) WHERE id IS NOT NULL;

CREATE TABLE blocks (
    kind TEXT   NOT NULL,
    id   BIGINT NOT NULL,
    PRIMARY KEY (kind, id)
);

-- The accounts that asked most of a process, for each minute of the last hour.
CREATE TABLE heavy_use (
    saved_at     BIGINT NOT NULL,
    kind         TEXT   NOT NULL,
    id           BIGINT NOT NULL,
    interactions BIGINT NOT NULL,
    engine_ms    BIGINT NOT NULL
);
CREATE INDEX heavy_use_by_age ON heavy_use (saved_at);
CREATE INDEX heavy_use_of_account ON heavy_use (id);

-- The servers that have used the bot as a member.
CREATE TABLE servers (
    id       BIGINT PRIMARY KEY,
    check_at BIGINT NOT NULL, -- when to ask Discord whether the bot is still there
    left_at  BIGINT           -- since when Discord has said no
);
CREATE INDEX servers_to_check ON servers (check_at);
INSERT INTO servers (id, check_at)
    SELECT id, 0 FROM guilds
    UNION SELECT guild, 0 FROM standings
    UNION SELECT guild, 0 FROM tournaments
    UNION SELECT guild, 0 FROM rooms WHERE guild <> 0 AND document LIKE '%"has_bot":true%';

-- For deleting a server's data.
CREATE INDEX rooms_of_guild ON rooms (guild);
CREATE INDEX standings_of_guild ON standings (guild);
CREATE INDEX role_holders_of_guild ON role_holders (guild);
CREATE INDEX tournament_people_of_tournament ON tournament_people (tournament);

-- A new process's offer to answer every interaction that is made from `switch_at` on.
CREATE TABLE handovers (
    switch_at   BIGINT NOT NULL,
    first_shard BIGINT NOT NULL,
    last_shard  BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    is_accepted BIGINT NOT NULL,
    PRIMARY KEY (switch_at, first_shard)
);
