import type { Logger } from '@cooper/rpc';

const MOST_NOTES = 10;

/** What the operator should know. Each is logged once, when it arises. */
export class Warnings {
  #notes: string[] = [];
  #conditions = new Set<string>();

  constructor(private readonly log: Logger) {}

  get all(): string[] {
    return [...this.#conditions, ...this.#notes];
  }

  /** Something that happened. The latest few are kept. */
  note(warning: string): void {
    if (this.#notes.includes(warning)) return;
    this.log.warn(warning);
    this.#notes = [...this.#notes, warning].slice(-MOST_NOTES);
  }

  /** All that is wrong now. Empty strings stand for nothing. */
  setConditions(warnings: string[]): void {
    const conditions = new Set(warnings.filter((warning) => warning !== ''));
    for (const warning of conditions) if (!this.#conditions.has(warning)) this.log.warn(warning);
    this.#conditions = conditions;
  }
}
