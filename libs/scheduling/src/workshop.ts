import type { Config } from '@cooper/config';
import type { Catalog } from '@cooper/publication';
import type { Volume } from '@cooper/storage';
import type { LinkExchange } from './link-exchange.ts';
import type { TaskBoard } from './task-board.ts';

/** What outlives any one pipeline. */
export interface Surroundings {
  config: Config;
  volume: Volume;
  board: TaskBoard;
  links: LinkExchange;
  /** Asks for `Pipeline.advance` to be called soon. */
  wake: () => void;
  /** Tells the operator of something that is over, such as a damaged record. */
  note: (warning: string) => void;
  /** Is told how long each split took from its acknowledgement to the catalog. */
  observeLag: (milliseconds: number) => void;
}

/** What the stages of one pipeline share. */
export interface Workshop extends Surroundings {
  catalog: Catalog;
  /** Runs work in the background. Its files are safe from sweeping, and its failure is the pipeline's. */
  spawn: (work: () => Promise<void>) => void;
  /** The link analysis that anchor barrels are to be made from now. Empty for none. */
  analysis: () => string;
}
