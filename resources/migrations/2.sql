-- The account of what was spent outlives an untitled document that is thrown away.
CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    document INTEGER REFERENCES documents ON DELETE SET NULL,
    started INTEGER NOT NULL
);
CREATE INDEX runs_by_document ON runs (document);

-- One attempt at one request. Times are milliseconds since 1970, and NULL means unknown.
CREATE TABLE llm_calls (
    id INTEGER PRIMARY KEY,
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    request_id TEXT NOT NULL,
    purpose TEXT NOT NULL,
    provider TEXT NOT NULL,
    model TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    started INTEGER NOT NULL,
    first_token INTEGER,
    ended INTEGER NOT NULL,
    status TEXT NOT NULL,
    error TEXT NOT NULL,
    input_tokens INTEGER,
    cached_tokens INTEGER,
    cache_write_tokens INTEGER,
    output_tokens INTEGER,
    parts TEXT NOT NULL,
    cost REAL,
    cache_saving REAL,
    prompt TEXT,
    reply TEXT
);
CREATE INDEX llm_calls_by_run ON llm_calls (run_id);
