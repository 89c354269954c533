-- One schema for SQLite and PostgreSQL, so only BIGINT, DOUBLE PRECISION and TEXT appear.
-- Times are Unix milliseconds. What no query filters on is kept as one JSON document,
-- because every bound column costs a move time.

-- A challenge, and the match that it becomes. The other columns are derived from `room`.
CREATE TABLE matches (
    id            BIGINT PRIMARY KEY, -- of the interaction that began it
    version       BIGINT NOT NULL,
    due_at        BIGINT,             -- when the sweep must next look at it
    changed_at    BIGINT NOT NULL,
    guild         BIGINT NOT NULL,    -- 0 outside any server
    status        TEXT   NOT NULL CHECK (status IN ('challenge', 'live', 'finished', 'void')), -- void: nobody's result
    host          BIGINT,
    guest         BIGINT,
    ended_at      BIGINT,
    watch_channel BIGINT,             -- set while the bot plays itself there
    room          TEXT   NOT NULL
);
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_of_host ON matches (host, status, guild, ended_at);
CREATE INDEX matches_of_guest ON matches (guest, status, guild, ended_at);
CREATE INDEX matches_watched ON matches (watch_channel) WHERE watch_channel IS NOT NULL;

-- A player's rating and totals on one board in one season of a server.
CREATE TABLE standings (
    player   BIGINT NOT NULL,
    guild    BIGINT NOT NULL,
    season   BIGINT NOT NULL,
    board    TEXT   NOT NULL,
    version  BIGINT NOT NULL,
    name     TEXT   NOT NULL,
    standing TEXT   NOT NULL,
    PRIMARY KEY (player, guild, season, board)
);

-- Every leaderboard, derived from the standings, so that one index orders them all.
CREATE TABLE rankings (
    player        BIGINT NOT NULL,
    guild         BIGINT NOT NULL,
    list          TEXT   NOT NULL, -- season, board and order, as in '0 7x6 rating'
    merit         BIGINT NOT NULL, -- higher comes first
    visible_until BIGINT NOT NULL,
    PRIMARY KEY (player, guild, list)
);
CREATE INDEX rankings_in_order ON rankings (guild, list, merit, player, visible_until);

-- Each rated game, once from each player's side.
CREATE TABLE rated_games (
    player   BIGINT NOT NULL,
    guild    BIGINT NOT NULL,
    board    TEXT   NOT NULL,
    ended_at BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    opponent BIGINT,          -- NULL once their data is deleted
    verdict  TEXT   NOT NULL CHECK (verdict IN ('win', 'draw', 'loss')),
    rating   DOUBLE PRECISION NOT NULL, -- after the game
    moves    TEXT   NOT NULL,
    PRIMARY KEY (player, guild, board, ended_at, match_id)
);
CREATE INDEX rated_games_of_pair ON rated_games (opponent, player, guild, board, ended_at);

CREATE TABLE guilds (
    id       BIGINT PRIMARY KEY,
    document TEXT NOT NULL
);

CREATE TABLE players (
    id       BIGINT PRIMARY KEY,
    document TEXT NOT NULL
);

-- Each shard's heartbeat: how a new process knows how much time to give back to the clocks.
CREATE TABLE shards (
    shard_count BIGINT NOT NULL,
    shard       BIGINT NOT NULL,
    alive_at    BIGINT NOT NULL,
    shown_until BIGINT NOT NULL, -- every change before this has reached its board
    outages     TEXT   NOT NULL,
    PRIMARY KEY (shard_count, shard)
);
