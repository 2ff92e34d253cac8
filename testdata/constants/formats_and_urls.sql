-- record: result
-- releases: 3.5 4.1
SELECT to_number('454', '999'), to_number('$1,234.50', '$9,999.99'), to_number('07-', '00MI'), to_number('+5', 'S99');

SELECT to_char(454, '999'), to_char(7, '000.00'), to_char(-1234.5, '9G999D9S'), to_char(12.34, '$99.99');

SELECT parse_url('https://a.example/x/y?k=1&m=2#top', 'HOST'), parse_url('https://a.example/x?k=1&m=2', 'QUERY', 'm'), parse_url('https://a.example', 'PATH'), parse_url('https://a.example/x?k=1', 'FILE'), parse_url('https://a.example/x', 'REF');

SELECT bitmap_bit_position(40000), bitmap_bit_position(-3), bitmap_bucket_number(32769), bitmap_bucket_number(-40000), bitmap_count(X'0F01');

SELECT to_binary('53514C'), to_binary('U1FM', 'base64');

SELECT quote('it\'s'), try_validate_utf8(string(X'80')), validate_utf8('a'), make_timestamp(DATE '2024-01-31');
