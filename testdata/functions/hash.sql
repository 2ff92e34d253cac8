CREATE TABLE t (n INT, big BIGINT, ratio DOUBLE, price DECIMAL(10,2), name STRING, ok BOOLEAN, day DATE, bytes BINARY, ids ARRAY<INT>, tags ARRAY<STRING>, props MAP<STRING,INT>) USING parquet;

SELECT hash(n, ids), md5(name), sha(bytes), sha2('a', '256'), crc32('a') FROM t;
SELECT xxhash64(name, NULL) FROM t;
SELECT hash(array(props)) FROM t;
SELECT hash();
SELECT md5(n) FROM t;
SELECT aes_encrypt(name, bytes), aes_decrypt(bytes, name, 'ECB'), try_aes_decrypt(bytes, bytes) FROM t;
