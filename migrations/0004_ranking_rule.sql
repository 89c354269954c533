-- Gives every merit its new layout: (opponents << 61) + (score << 42) - the millisecond when the score was reached.
-- Opponents are left at 0 here. The flag makes the program count them, because that needs each standing's JSON.

-- An old rating merit ends in the rating and has no time. The last game, 90 days before `visible_until`, stands in.
UPDATE rankings SET merit = ((merit & 524287) << 42) - (visible_until - 7776000000) WHERE list LIKE '% rating';

-- Every other old merit is (count << 34) - seconds, less 1 << 62 for a player who was listed last.
UPDATE rankings SET merit = ((((merit >> 34) + 1) & 524287) << 42) - ((-merit) & 17179869183) * 1000
WHERE list NOT LIKE '% rating';

INSERT INTO flags VALUES ('needs_ranking');
