-- Format 2, second half. It runs when `matches` is empty.

DROP TABLE matches;
ALTER TABLE shards DROP COLUMN shown_until;

CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX rooms_of_host ON rooms (host, status, guild, ended_at);
CREATE INDEX rooms_of_guest ON rooms (guest, status, guild, ended_at);
CREATE INDEX rooms_watched ON rooms (watch_channel) WHERE watch_channel IS NOT NULL;
