-- `is_speed` marks the matches that the scheduler serves first. That is now every match at a live
-- pace, which takes in those at two minutes a turn.
UPDATE matches SET is_speed = 1 WHERE ended_at IS NULL AND state LIKE '%"pace":"2m"%';
