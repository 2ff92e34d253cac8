-- upgrade: 3.1 3.2 may-fail unplanned-with
WITH unused AS (SELECT 1) SELECT 2;

-- upgrade: 3.1 3.5 same
WITH unused AS (SELECT 1) SELECT id FROM range(2);

-- upgrade: 3.1 3.2 same
WITH used AS (SELECT 1) SELECT (SELECT * FROM used);
