-- releases: 4.0..

SELECT collation('a');
