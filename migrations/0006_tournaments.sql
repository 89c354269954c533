-- A tournament with its entrants and results. `guild` and `status` are derived from `document`.
CREATE TABLE tournaments (
    id       BIGINT PRIMARY KEY,
    version  BIGINT NOT NULL, -- also raised when one of its games ends
    due_at   BIGINT,          -- when the sweep must next look at it
    guild    BIGINT NOT NULL,
    status   TEXT   NOT NULL, -- open, over, unreadable
    document TEXT   NOT NULL
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_of_guild ON tournaments (guild, status);

-- Everyone whose id is in a tournament's document, so that their data can be exported and deleted.
CREATE TABLE tournament_people (
    player     BIGINT NOT NULL,
    tournament BIGINT NOT NULL,
    PRIMARY KEY (player, tournament)
);

-- The games of tournaments that are going on. A row goes in the commit that ends its game.
CREATE TABLE tournament_games (
    tournament BIGINT NOT NULL,
    room       BIGINT NOT NULL,
    PRIMARY KEY (tournament, room)
);

CREATE TABLE trophies (
    tournament BIGINT PRIMARY KEY,
    guild      BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    name       TEXT   NOT NULL, -- the winner's
    board      TEXT   NOT NULL,
    won_at     BIGINT NOT NULL
);
CREATE INDEX trophies_of_guild ON trophies (guild, won_at);
CREATE INDEX trophies_of_player ON trophies (player, guild);

-- To whom the bot last gave each winner's role.
CREATE TABLE role_holders (
    role   BIGINT PRIMARY KEY,
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL
);
CREATE INDEX role_holders_by_player ON role_holders (player);
