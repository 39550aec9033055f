-- Conversations in the Ask panel. `summary` and `exchange` are JSON.
CREATE TABLE conversations (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    id TEXT NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (document, id)
) WITHOUT ROWID;

-- A question with its answer. Their ids give their order, also between conversations.
CREATE TABLE exchanges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL,
    conversation TEXT NOT NULL,
    exchange TEXT NOT NULL,
    FOREIGN KEY (document, conversation) REFERENCES conversations ON DELETE CASCADE
);

CREATE INDEX exchanges_by_conversation ON exchanges (document, conversation);
