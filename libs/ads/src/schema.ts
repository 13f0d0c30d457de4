import type { Schema } from '@cooper/sqlite';

/** The ad ledger. A balance moves only in the transaction that writes its deposit or click. */
export const schema: Schema = {
  version: 1,
  durable: true,
  tables: `
    CREATE TABLE advertisers (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE COLLATE NOCASE,
      balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0),
      spent INTEGER NOT NULL DEFAULT 0
    ) STRICT;

    CREATE TABLE deposits (
      reference TEXT PRIMARY KEY,
      advertiserId INTEGER NOT NULL REFERENCES advertisers,
      amount INTEGER NOT NULL CHECK (amount > 0),
      timeMs INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE clicks (
      impression TEXT PRIMARY KEY, -- from the token, so that it is charged once
      advertiserId INTEGER NOT NULL REFERENCES advertisers,
      adId INTEGER NOT NULL,
      amount INTEGER NOT NULL CHECK (amount >= 0),
      timeMs INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE ads (
      id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: an old link must not lead to a new ad
      advertiserId INTEGER NOT NULL REFERENCES advertisers,
      title TEXT NOT NULL,
      text TEXT NOT NULL,
      url TEXT NOT NULL,
      keywords TEXT NOT NULL, -- a JSON array
      bid INTEGER NOT NULL,
      paused INTEGER NOT NULL,
      impressions INTEGER NOT NULL DEFAULT 0,
      clicks INTEGER NOT NULL DEFAULT 0
    ) STRICT;

    CREATE TABLE signing (key TEXT NOT NULL) STRICT`,
};
