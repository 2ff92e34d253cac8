SELECT `when`(true, 1, 2);
SELECT `when`(1);
