import type { Schema } from '@cooper/sqlite';
import { FRUITFUL, OUTCOMES, State } from './url-row.ts';

/** Conditions with an index of their own. A query must repeat one word for word to use it. */
export const LEASABLE = `state = ${State.queued} AND ifnull(docId, 1) > 0`;
export const TIMED = `state >= ${State.retrying}`;
export const BROKEN = `outcome IN ('not found', 'access denied', 'failed') AND sitemapOf = ''`;
export const BARREN_SEED = `seed != '' AND outcome NOT IN ('${FRUITFUL.join(`', '`)}')`;

type Row = 'new' | 'old';

/** What a row adds to each running count. */
const COUNTS = {
  urls: () => '1',
  known: (row: Row) => `(${row}.state != ${State.parked} AND ${row}.sitemapOf = '')`,
  due: (row: Row) => `(${row}.state BETWEEN ${State.queued} AND ${State.retrying})`,
  stored: (row: Row) =>
    `(${row}.checksum != '' AND ${row}.sitemapOf = '' AND ${row}.outcome != 'sitemap')`,
  failed: (row: Row) => `(${row}.outcome = 'failed' AND ${row}.sitemapOf = '')`,
};

/** Assignments that add the new row to some counts, take the old one off, or both. */
const recount = (counts: (keyof typeof COUNTS)[], rows: Row[]): string =>
  counts
    .map((name) => {
      const terms = rows.map((row) => `${row === 'new' ? '+' : '-'} ${COUNTS[name](row)}`);
      return `${name} = ${name} ${terms.join(' ')}`;
    })
    .join();

const tally = (row: Row): string => `
  UPDATE tallies SET ${recount(['urls', 'known', 'due', 'stored'], [row])}
  WHERE outcome = iif(${row}.sitemapOf = '', ${row}.outcome, '');`;

const tallyHost = (...rows: Row[]): string =>
  `UPDATE hosts SET ${recount(['known', 'due', 'stored', 'failed'], rows)} WHERE id = new.host;`;

/** The layout of the frontier's database. `UrlRow` describes the columns of `urls`. */
const TABLES = `
  -- Single JSON values, such as the cursor in the resolver's feed.
  CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  -- The areas that seeds have turned out to cover besides their own.
  CREATE TABLE extensions (seed TEXT, area TEXT, PRIMARY KEY (seed, area)) STRICT, WITHOUT ROWID;

  CREATE TABLE hosts (
    id INTEGER PRIMARY KEY,
    origin TEXT NOT NULL,
    robotsAt INTEGER NOT NULL DEFAULT 0,
    crawlDelay REAL NOT NULL DEFAULT 0,
    restUntil REAL NOT NULL DEFAULT 0,
    known INTEGER NOT NULL DEFAULT 0,
    due INTEGER NOT NULL DEFAULT 0,
    stored INTEGER NOT NULL DEFAULT 0,
    failed INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE INDEX slowHosts ON hosts (crawlDelay);

  CREATE TABLE robots (host INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;

  CREATE TABLE urls (
    id INTEGER PRIMARY KEY,
    url TEXT NOT NULL,
    sitemapOf TEXT NOT NULL,
    host INTEGER NOT NULL,
    docId INTEGER,
    source TEXT NOT NULL,
    referrer INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    seed TEXT NOT NULL,
    hops INTEGER NOT NULL,
    family TEXT NOT NULL,
    priority INTEGER NOT NULL,
    state INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    detail TEXT NOT NULL,
    modified REAL NOT NULL,
    served INTEGER NOT NULL,
    due REAL NOT NULL DEFAULT 0,
    httpStatus INTEGER NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    visited REAL NOT NULL DEFAULT 0,
    interval REAL NOT NULL DEFAULT 0,
    etag TEXT NOT NULL DEFAULT '',
    lastModified TEXT NOT NULL DEFAULT '',
    checksum TEXT NOT NULL DEFAULT '',
    likeness TEXT NOT NULL DEFAULT '',
    refetch INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE UNIQUE INDEX byUrl ON urls (url, sitemapOf);
  CREATE INDEX byDocId ON urls (docId);
  CREATE INDEX queue ON urls (host, priority) WHERE ${LEASABLE};
  CREATE INDEX timed ON urls (due) WHERE ${TIMED};
  CREATE INDEX broken ON urls (id) WHERE ${BROKEN};
  CREATE INDEX barrenSeeds ON urls (seed) WHERE ${BARREN_SEED};
  CREATE INDEX sitemaps ON urls (sitemapOf) WHERE sitemapOf != '';

  -- Running counts by outcome, so that a status reads no URL. Sitemaps count under ''.
  CREATE TABLE tallies (
    outcome TEXT PRIMARY KEY, urls INTEGER, known INTEGER, due INTEGER, stored INTEGER
  ) STRICT, WITHOUT ROWID;
  INSERT INTO tallies SELECT value, 0, 0, 0, 0 FROM json_each('${JSON.stringify(['', ...OUTCOMES])}');
  CREATE TRIGGER added AFTER INSERT ON urls BEGIN ${tally('new')} ${tallyHost('new')} END;
  CREATE TRIGGER changed AFTER UPDATE OF state, outcome, checksum ON urls
    BEGIN ${tally('old')} ${tally('new')} ${tallyHost('old', 'new')} END;

  -- How many pages of a family said something new, how many did not, and what was said.
  CREATE TABLE families (
    name TEXT PRIMARY KEY, novel INTEGER NOT NULL, repeats INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE gists (host INTEGER, gist TEXT, PRIMARY KEY (host, gist)) STRICT, WITHOUT ROWID;

  -- Changes to served pages that await review. 'Review' describes the columns.
  CREATE TABLE held (
    id INTEGER PRIMARY KEY,
    site TEXT NOT NULL,
    ruling TEXT NOT NULL,
    vanishes INTEGER NOT NULL,
    signature TEXT NOT NULL,
    identity TEXT NOT NULL,
    since REAL NOT NULL,
    seen REAL NOT NULL,
    change TEXT NOT NULL,
    body BLOB
  ) STRICT;
  CREATE INDEX heldByRuling ON held (ruling, site, seen);
  CREATE INDEX heldBySite ON held (site, signature, identity);

  -- Records on their way to the storeserver, as JSON. Those with a body are pages.
  CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT NOT NULL, body BLOB) STRICT;
`;

export const SCHEMA: Schema = {
  version: 1,
  tables: TABLES,
  // A power cut may undo the last commits, which only makes some pages be fetched again.
  durable: false,
  pragmas: `
    PRAGMA wal_autocheckpoint = 8000;
    PRAGMA journal_size_limit = ${64 * 2 ** 20};
    PRAGMA cache_size = -16384`,
};
