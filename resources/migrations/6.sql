-- A snapshot of a book's file that was taken as a part of the whole book's, and so is not listed beside that.
ALTER TABLE snapshots ADD COLUMN is_part INTEGER NOT NULL DEFAULT 0;
