import type { RepositoryFile } from '@cooper/protos';
import type { LinkExchange } from './link-exchange.ts';
import type { SplitLedger } from './split-ledger.ts';

/**
 * Follows a rebuild to the point where it may take over. Pages may never stop arriving, so that
 * point is set by what the repository held when the rebuild began.
 */
export class SwapGate {
  /** The first link analysis that covers all of the target. Undefined until there is one. */
  analysis?: string;
  #analysesAtTarget?: number;

  constructor(private readonly target: RepositoryFile[]) {}

  /** Whether all of the target is searchable and resolved. */
  get indexed(): boolean {
    return this.#analysesAtTarget !== undefined;
  }

  advance(ledger: SplitLedger, links: LinkExchange): void {
    if (this.analysis !== undefined || !ledger.hasPassed(this.target)) return;
    this.#analysesAtTarget ??= links.analyses;
    // The next analysis may have begun too early, but the one after it cannot have.
    if (links.current || links.analyses >= this.#analysesAtTarget + 2) {
      this.analysis = links.analysis;
    }
  }
}
