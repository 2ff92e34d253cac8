SELECT `in`(1, 2);
SELECT `when`(true, 1, 2);
