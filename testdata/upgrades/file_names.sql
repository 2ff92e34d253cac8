-- releases: 3.5 4.1

-- upgrade: 3.5 4.1 corner cast-of-file-name
SELECT CAST(concat('x', input_file_name()) AS INT) FROM range(1);

-- upgrade: 3.5 4.1 may-fail ansi-cast
SELECT CAST(concat(s, input_file_name()) AS INT) FROM (SELECT chr(120 + id % 2) AS s FROM range(1)) t;
