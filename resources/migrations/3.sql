-- What models have worked out about a document. `used` is in seconds since 1970.
CREATE TABLE result_kinds (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    kind TEXT NOT NULL,
    used INTEGER NOT NULL,
    UNIQUE (document, kind)
);

CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind INTEGER NOT NULL REFERENCES result_kinds ON DELETE CASCADE,
    key BLOB NOT NULL,
    value BLOB,
    UNIQUE (kind, key)
);

ALTER TABLE llm_calls ADD COLUMN turns_left_out INTEGER;
ALTER TABLE llm_calls ADD COLUMN tokens_saved INTEGER;
CREATE INDEX llm_calls_by_request ON llm_calls (request_id);
