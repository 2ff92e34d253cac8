-- does-not-fire: LookupFunctions
SELECT upper('a');

SELECT no_such_function(missing);
