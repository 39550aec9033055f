-- Notes of a file that Save As wrote over wait under the hash of its last text, until that is restored.
ALTER TABLE notes ADD COLUMN shelf BLOB;
ALTER TABLE threads ADD COLUMN shelf BLOB;

-- How many words of the snapshot before are not in this one. NULL until they have been counted.
ALTER TABLE snapshots ADD COLUMN words_lost INTEGER;

CREATE INDEX documents_by_hash ON documents (hash);
