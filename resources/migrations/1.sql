-- A text is stored as a list of compressed chunks, which its other versions share.
CREATE TABLE chunks (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    data BLOB NOT NULL
);
CREATE TABLE texts (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE
);
CREATE TABLE text_chunks (
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    position INTEGER NOT NULL,
    chunk INTEGER NOT NULL REFERENCES chunks,
    PRIMARY KEY (text, position)
) WITHOUT ROWID;
CREATE INDEX text_chunks_by_chunk ON text_chunks (chunk);

-- An untitled document has no path. The hash is of the text last seen on the disk.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT UNIQUE,
    hash BLOB
);
CREATE TABLE properties (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (document, key)
) WITHOUT ROWID;

-- A note's range counts UTF-16 units in the version of the text that it names.
CREATE TABLE notes (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    id TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts,
    note TEXT NOT NULL,
    UNIQUE (document, id)
);
CREATE INDEX notes_by_text ON notes (text);
CREATE TABLE threads (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    id TEXT NOT NULL,
    thread TEXT NOT NULL,
    UNIQUE (document, id)
);

CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    text INTEGER NOT NULL REFERENCES texts,
    taken INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    words INTEGER NOT NULL
);
CREATE INDEX snapshots_by_document ON snapshots (document, taken);
CREATE INDEX snapshots_by_text ON snapshots (text);

-- What is being typed in one window: a version of the text, and every edit since.
CREATE TABLE journals (
    id TEXT PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    owner TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts,
    format BLOB NOT NULL,
    saved_hash BLOB
);
CREATE TABLE journal_edits (
    position INTEGER PRIMARY KEY,
    journal TEXT NOT NULL REFERENCES journals ON DELETE CASCADE,
    start INTEGER NOT NULL,
    length INTEGER NOT NULL,
    text BLOB
);
CREATE INDEX journal_edits_by_journal ON journal_edits (journal);
