-- Releases differ in where a block comment ends.
SELECT 1 /* outer /* inner */ still outer */, 2;
SELECT 1 /**/, 2 /***/, 3;
SELECT 1 /**/, 2;
SELECT 1 /* reads logs/*.gz */, 2;
