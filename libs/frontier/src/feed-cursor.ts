import type { ListDiscoveriesResponse } from '@cooper/protos';
import type { Database } from '@cooper/sqlite';
import { readNote, writeNote } from './notes.ts';

interface Place {
  epoch: string;
  /** Changes at every rebuild. */
  linksEpoch: string;
  cursor: number;
  /** True until the feed's end is reached. */
  more: boolean;
  /** True where the feed must be read from its start once its end is reached. */
  again: boolean;
  /** The highest docID that is older than this database, and true while that is being learnt. */
  inherited: number;
  inheriting: boolean;
}

/** The frontier's place in the resolver's feed, kept in the transaction of what it read. */
export class FeedCursor {
  place: Place;

  constructor(readonly database: Database) {
    const start = { epoch: '', linksEpoch: '', cursor: 0, more: true, again: false };
    this.place = readNote(database, 'feed') ?? { ...start, inherited: 0, inheriting: true };
  }

  /** Starts again, for a wider scope. Many widenings during one reading cost one more reading. */
  rewind(): void {
    const { more, cursor } = this.place;
    this.#move(more && cursor > 0 ? { again: true } : { cursor: 0, more: true });
  }

  advance({ epoch, linksEpoch, cursor, more, discoveries }: ListDiscoveriesResponse): void {
    const { place } = this;
    const sameEpochs = epoch === place.epoch && linksEpoch === place.linksEpoch;
    if (sameEpochs && cursor === place.cursor && more === place.more) return;
    let { inherited } = place;
    if (place.inheriting)
      for (const { docId } of discoveries) inherited = Math.max(inherited, docId);
    const next = !more && place.again ? { cursor: 0, more: true, again: false } : { cursor, more };
    this.#move({ ...next, epoch, linksEpoch, inherited, inheriting: place.inheriting && more });
  }

  #move(change: Partial<Place>): void {
    this.place = { ...this.place, ...change };
    writeNote(this.database, 'feed', this.place);
  }
}
