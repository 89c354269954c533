-- Format 2, first half. After this file, the program moves every row of `matches` into `rooms`.

-- A challenge, and the game that it becomes. Every other column is derived from `document`.
CREATE TABLE rooms (
    id            BIGINT PRIMARY KEY,
    version       BIGINT NOT NULL,
    due_at        BIGINT,          -- when the sweep must next look at it
    guild         BIGINT NOT NULL, -- 0 outside any server
    status        TEXT   NOT NULL, -- challenge, live, finished, void (aborted, or the bot against itself), unreadable
    host          BIGINT,          -- who started it
    guest         BIGINT,
    ended_at      BIGINT,
    watch_channel BIGINT,          -- set while the bot plays itself there
    -- These are set when a game ends.
    board         TEXT,            -- such as 7x6
    first_player  BIGINT,          -- NULL for the bot, and for a player who has deleted their data
    second_player BIGINT,
    result        TEXT,            -- first, second, draw, aborted
    reason        TEXT,            -- such as line, forfeit, timeout
    moves         TEXT,
    document      TEXT   NOT NULL
);

-- Facts about the database itself, such as 'backup'.
CREATE TABLE flags (
    name TEXT PRIMARY KEY
);

-- Every document states its format.
UPDATE standings SET standing = '{"format":2,"data":' || standing || '}';
UPDATE guilds SET document = '{"format":2,"data":' || document || '}';
UPDATE players SET document = '{"format":2,"data":' || document || '}';
UPDATE shards SET outages = '{"format":2,"data":' || outages || '}';

ALTER TABLE rated_games RENAME COLUMN match_id TO room;

-- Emptying the table is much faster without them.
DROP INDEX matches_due;
DROP INDEX matches_of_host;
DROP INDEX matches_of_guest;
DROP INDEX matches_watched;
