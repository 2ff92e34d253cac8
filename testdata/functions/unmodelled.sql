-- releases: 4.1

SELECT collation('a');
