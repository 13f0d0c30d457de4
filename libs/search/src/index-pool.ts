import type { Config } from '@cooper/config';
import { type Manifest, readManifest } from '@cooper/manifest';
import type { Share } from '@cooper/protos';
import { Index } from '@cooper/ranking';
import type { Volume } from '@cooper/storage';

/** Views that stay open besides the current one: for page tokens, and for other shard counts. */
const MAX_SPARE_VIEWS = 4;
const SPARE_IDLE_MS = 30_000;

type Layout = Omit<Share, 'generation'>;

/** Which shard a searcher is, and of how many. */
export function layoutOf({ shard, shardAddresses }: Config['search']): Layout {
  return { shard, shards: Math.max(1, shardAddresses.length) };
}

/** One share of one generation. Its files stay open until every holder has released it. */
export class IndexView {
  readonly index: Index;
  readonly share: Share;
  usedAt = Date.now();
  #holders = 1;

  constructor(index: Index, share: Share) {
    this.index = index;
    this.share = share;
  }

  serves({ generation, shard, shards }: Share): boolean {
    const { share } = this;
    return share.generation === generation && share.shard === shard && share.shards === shards;
  }

  hold(): this {
    this.#holders++;
    this.usedAt = Date.now();
    return this;
  }

  release(): void {
    if (--this.#holders === 0) this.index.close();
  }
}

/** The index that a searcher serves, and a few other views of it that are opened on demand. */
export class IndexPool {
  /** Once any generation seen says so. It stays set, since a page token can reach back. */
  credentialsUsed = false;
  current: IndexView | undefined;
  readonly #volume: Volume;
  readonly #layout: Layout;
  #spares: IndexView[] = [];

  constructor(volume: Volume, layout: Layout) {
    this.#volume = volume;
    this.#layout = layout;
  }

  /** Serves this generation from now on. Where it cannot be opened, throws and changes nothing. */
  advance(manifest: Manifest): void {
    const previous = this.current;
    if (previous?.share.generation === manifest.generation) return;
    const share = { ...this.#layout, generation: manifest.generation };
    // Another searcher may have asked for it first.
    const early = this.#spares.findIndex((view) => view.serves(share));
    this.current = early < 0 ? this.#open(manifest, share) : this.#spares.splice(early, 1)[0];
    // Other searchers may be a moment behind.
    if (previous) this.#keep(previous);
  }

  /** The caller releases the view. Throws ENOENT where the generation is not on the volume. */
  acquire(share: Share): IndexView {
    if (this.current?.serves(share)) return this.current.hold();
    const spare = this.#spares.find((view) => view.serves(share));
    if (spare) return spare.hold();
    const view = this.#open(readManifest(this.#volume, share.generation), share).hold();
    this.#keep(view);
    return view;
  }

  closeIdle(): void {
    const idleSince = Date.now() - SPARE_IDLE_MS;
    for (const view of this.#spares) if (view.usedAt < idleSince) view.release();
    this.#spares = this.#spares.filter(({ usedAt }) => usedAt >= idleSince);
  }

  close(): void {
    for (const view of this.#spares.splice(0)) view.release();
    this.current?.release();
    this.current = undefined;
  }

  #open(manifest: Manifest, share: Share): IndexView {
    this.credentialsUsed ||= manifest.credentialsUsed;
    // Another generation of the same share has most of the files open already.
    const kin = [this.current, ...this.#spares].find((view) =>
      view?.serves({ ...share, generation: view.share.generation }),
    );
    return new IndexView(Index.open(this.#volume, manifest.segments, share, kin?.index), share);
  }

  #keep(view: IndexView): void {
    this.#spares.sort((a, b) => b.usedAt - a.usedAt).unshift(view);
    for (const evicted of this.#spares.splice(MAX_SPARE_VIEWS)) evicted.release();
  }
}
