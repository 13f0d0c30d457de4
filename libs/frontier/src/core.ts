import type { Database } from '@cooper/sqlite';
import { Hosts } from './hosts.ts';
import { Outbox } from './outbox.ts';
import { Scope, type Settings } from './scope.ts';
import { Timetable } from './timetable.ts';
import { Traps } from './traps.ts';
import { UrlTable } from './url-table.ts';

/** What every part of the frontier works on. All of it follows from the database. */
export class Core {
  readonly urls: UrlTable;
  readonly hosts: Hosts;
  readonly timetable: Timetable;
  readonly outbox: Outbox;
  readonly traps: Traps;
  /** Replaced whenever the operator's orders change. */
  scope: Scope;
  #version = 0;

  constructor(
    readonly database: Database,
    readonly settings: Settings,
    readonly now: () => number,
  ) {
    this.urls = new UrlTable(database);
    this.hosts = new Hosts(database, settings, now);
    this.outbox = new Outbox(database);
    this.timetable = new Timetable(this.urls, this.hosts, this.outbox, settings, now);
    this.traps = new Traps(this.urls, now);
    this.scope = new Scope(settings, []);
  }

  /** A version above all earlier ones, and above that of a visit made by a clock that ran ahead. */
  nextVersion(lastVisit = 0): number {
    this.#version = Math.max(this.#version + 1, this.now() * 1000, (lastVisit + 1) * 1000);
    return this.#version;
  }
}
