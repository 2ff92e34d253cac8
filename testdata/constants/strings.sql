-- record: result
SELECT length('añb'), octet_length('añb'), upper('añb'), lower('ÀБ'), initcap('one tWO  x-y'), reverse('añb'), ascii('ñ'), chr(321), chr(-1);
SELECT substr('abcdef', -2), substr('abcdef', 0, 2), substr('abcdef', -9, 5), substr('abcdef', 3, -1), left('añb', 2), right('añb', 2), right('a', -1);
SELECT instr('añb', 'b'), locate('a', 'banana', 3), locate('', 'x', 5), locate('a', 'a', 0), find_in_set('b', 'a,b,c'), find_in_set('a,b', 'a,b');
SELECT trim('  a '), ltrim('xy', 'xyaxy'), trim(TRAILING 'xy' FROM 'xyaxy'), lpad('a', 4, 'xy'), rpad('abc', 2, 'x'), lpad('a', 3, ''), repeat('ab', 2), space(-1);
SELECT concat('a', NULL), concat_ws('-', 'a', NULL, array('b', NULL, 'c')), elt(2, 'a', 'b'), substring_index('a.b.c', '.', -2), replace('aaa', 'aa', 'b'), translate('abca', 'ab', 'x');
SELECT levenshtein('flaw', 'lawn'), soundex('Ashcraft'), soundex('9x');
SELECT overlay('abcdef' PLACING 'XY' FROM 2 FOR 3);
SELECT hex('añ'), string(unhex('6869')), unhex('zz'), base64('hello'), string(unbase64('aGk=')), hex(encode('añ', 'UTF-16')), decode(X'E9', 'ISO-8859-1');
SELECT length(base64(repeat('x', 100)));
-- differs: result 2.4..3.1
SELECT md5(''), sha1('a'), sha2('a', 224), sha2('a', 0), sha2('a', 1), crc32('a'), hash('abcde', 1, 2L, 1.5, array(1d), NULL, 12345678901234567890.1);
SELECT xxhash64('abcde', 1, 2L, date '2020-01-01');
SELECT format_number(1234567.885d, 2), format_number(-0.4, 0), format_number(1234.5, '#,##0.00'), format_number(5, -1);
SELECT format_string('%s|%5d|%-5s|%05.1f|%x|%2$,d|%%', 'a', 1234, true, 2.25d, -1);
SELECT 'a%b' LIKE 'a\\%_', 'a\nb' LIKE 'a_b', 'abc' LIKE '%c%', '' LIKE '_', 'abc' RLIKE '^a.?c$', 'abc' RLIKE '(?i)B';
SELECT 'ab' LIKE 'a\\b';
SELECT 'ab' LIKE ALL ('a%', '%b'), 'ab' LIKE ANY ('x', NULL), 'ab' NOT LIKE ALL ('x', 'y');
SELECT regexp_extract('k=12', '(\\w)=(\\d+)', 2), regexp_extract('x', '(y)?x'), regexp_replace('a1b22', '(\\d+)', '<$1>'), regexp_replace('abc', 'x*', '-');
SELECT regexp_extract('k', 'k', 1);
SELECT split('a,b,,', ','), split('abc', ''), split(',a', ','), str_to_map('a:1,b');
SELECT get_json_object('{"a": {"b": [1, 2.50, "x"]}}', '$.a.b'), get_json_object('{"a": ["x"]}', '$.a[0]'), get_json_object('[{"k": 1}, {"k": 2}]', '$[*].k'), get_json_object('{"a": ', '$.a'), get_json_object('{"a": null}', '$.a');
SELECT json_array_length('[1, [2]]'), json_array_length('{}'), json_object_keys('{"b": 1, "a": 2}');
SELECT to_json(named_struct('a', NULL, 'b', array(1.50, NULL), 'c', map('k', 'q"'), 'd', date '2021-03-04')), from_json('{"b": [1], "x": 0}', 'a string, b array<int>');
SELECT to_csv(named_struct('a', 1, 'b', 'x y')), from_csv('7,,2.5', 'a int, b string, c double');
