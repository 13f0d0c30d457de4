import { type AnalysisRules, type AnchorsFile, LINK_WEIGHTS, readAnchors } from '@cooper/links';
import type { ExchangeLinksResponse, Order } from '@cooper/protos';
import type { ServiceContext } from '@cooper/rpc';
import { DamagedFileError, hasCode, type Volume } from '@cooper/storage';
import type { Holdings, Opened } from './holdings.ts';
import type { ResolverMetrics } from './metrics.ts';
import { Pacer } from './pacer.ts';

const POLL_MS = 20_000;
const DEFAULT_DELAY_SECONDS = 30;
/** Anchors files share a pair of fsyncs until they hold this many URLs and anchors. */
const BATCH_ITEMS = 50_000;

/** The resolver's side of `ExchangeLinks`: takes in anchors files, and reports analyses. */
export class Exchange {
  /** Undefined until the storeserver has told of the bans. */
  #rules: AnalysisRules | undefined;
  #resolved: string[] = [];
  #unreadable: string[] = [];
  #isAsked = false;
  #isAnalysing = false;
  #poll = new AbortController();
  readonly #pacer: Pacer;

  constructor(
    private readonly context: ServiceContext,
    private readonly volume: Volume,
    private readonly holdings: Holdings,
    private readonly metrics: ResolverMetrics,
  ) {
    const { analysisDelaySeconds = DEFAULT_DELAY_SECONDS } = context.config.links;
    this.#pacer = new Pacer(analysisDelaySeconds * 1000);
  }

  setBans(bans: Order[]): void {
    const { crawl, links } = this.context.config;
    const { indexUnfetched } = links;
    this.#rules = { bans, exclude: crawl.exclude, indexUnfetched, weights: LINK_WEIGHTS };
    this.interrupt();
  }

  /** Ends the wait for the master, so that it hears of a change at once. */
  readonly interrupt = (): void => this.#poll.abort();

  /** One exchange with the master, and the work that it brings. */
  async step(stopping: AbortSignal): Promise<void> {
    await this.holdings.use(async (opened) => {
      if (stopping.aborted || opened.closing.aborted) return;
      this.#poll = new AbortController();
      const response = await this.#ask(opened, this.#plan(opened));
      if (!response) return;
      this.#isAsked = response.analyse && !this.#isAnalysing;
      if (response.moreComing) this.#pacer.noteActivity(performance.now());
      await this.#takeIn(opened, response.anchors);
      if (opened.store.isWasteful && !this.#isAnalysing) await opened.store.compact();
    });
  }

  /** Starts an analysis where one is due, and says how long there is nothing to do. */
  #plan({ store, analyst }: Opened): number {
    const rules = this.#rules;
    if (!rules || this.#isAnalysing || analyst.isCurrent(rules)) return POLL_MS;
    const dueIn = this.#isAsked ? 0 : this.#pacer.dueIn(performance.now(), store.database.length);
    if (dueIn > 0) return Math.min(dueIn, POLL_MS);
    void this.#analyse(rules);
    return POLL_MS;
  }

  async #analyse(rules: AnalysisRules): Promise<void> {
    const memoryBytes = this.context.config.links.analysisMemoryMb * 2 ** 20;
    const stopTimer = this.metrics.analysisSeconds.startTimer();
    this.#isAsked = false;
    this.#isAnalysing = true;
    this.#pacer.noteAnalysis();
    try {
      await this.holdings.use(({ analyst, closing }) =>
        analyst.analyse(rules, memoryBytes, closing),
      );
      this.context.log.debug({ seconds: stopTimer() }, 'Links analysed');
      this.interrupt();
    } catch (error) {
      const { name, message } = error as Error;
      if (name !== 'AbortError') this.context.log.warn(`Link analysis failed: ${message}`);
    } finally {
      this.#isAnalysing = false;
    }
  }

  /** Undefined where it was interrupted. What was to be told is then told again. */
  async #ask(opened: Opened, waitMs: number): Promise<ExchangeLinksResponse | undefined> {
    const { store, analyst, closing } = opened;
    const { signal } = this.#poll;
    const request = {
      epoch: store.epoch,
      resolved: this.#resolved,
      unreadable: this.#unreadable,
      analysis: analyst.analysis?.name,
      analysisCurrent: this.#rules && analyst.isCurrent(this.#rules),
      waitMs,
    };
    closing.addEventListener('abort', this.interrupt);
    try {
      const response = await this.context
        .client('MasterService')
        .exchangeLinks(request, { signal });
      this.#resolved = [];
      this.#unreadable = [];
      return response;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      closing.removeEventListener('abort', this.interrupt);
    }
  }

  /** Takes in the first of the files. The master offers the rest again. */
  async #takeIn({ store }: Opened, names: string[]): Promise<void> {
    const files = new Map<string, AnchorsFile>();
    let items = 0;
    for (const name of names) {
      const file = this.#read(name);
      if (!file) continue;
      files.set(name, file);
      items += file.urls.length + file.block.anchors.length / 2;
      if (items >= BATCH_ITEMS) break;
    }
    if (files.size === 0) return;
    await store.addAnchors([...files.values()]);
    this.#resolved.push(...files.keys());
    this.#pacer.noteChange(performance.now());
  }

  #read(name: string): AnchorsFile | undefined {
    try {
      return readAnchors(this.volume, name);
    } catch (error) {
      if (!(error instanceof DamagedFileError || hasCode(error, 'ENOENT'))) throw error;
      this.#unreadable.push(name);
      return undefined;
    }
  }
}
