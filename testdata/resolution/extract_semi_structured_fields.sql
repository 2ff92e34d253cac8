-- releases: 4.0..
CREATE TABLE events (body VARIANT, raw STRING) USING parquet;

-- fires: ExtractSemiStructuredFields
SELECT body:user.id::int, body:items[0], body:['first name'], body:[2] FROM events;
-- does-not-fire: ExtractSemiStructuredFields
SELECT variant_get(body, '$.user') FROM events;
SELECT 1 FROM events WHERE parse_json(raw):kind::string = 'click';
SELECT body:`user.id`, body:`first name` FROM events;
SELECT raw:kind FROM events;
