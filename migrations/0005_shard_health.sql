-- For `inarow health`: when the shard was last connected and saving moves, by the host's own clock.
ALTER TABLE shards ADD COLUMN healthy_at BIGINT;
