import type { SearchResponse, SearchResult } from '@cooper/protos';
import { BOX_STYLES } from './box-styles.ts';
import { Combobox } from './combobox.ts';
import { arrowStep, element } from './dom.ts';
import { markRanges, passageOf, readableUrl, safeHref } from './text.ts';

const RESULTS = 8;

export interface BoxOptions {
  /** Where Cooper is. */
  origin: string;
  filters: Record<string, string | undefined>;
  token: string | undefined;
  placeholder: string;
}

/** A modal dialog with results as you type. A shadow root keeps its styles and the page's apart. */
export class SearchDialog {
  readonly #options: BoxOptions;
  readonly #root = document.body.appendChild(element('cooper-search' as 'div')).attachShadow({
    mode: 'open',
  });
  readonly #dialog = element('dialog', { 'aria-label': 'Search' });
  readonly #input = element('input', { autocomplete: 'off', autocapitalize: 'off', dir: 'auto' });
  readonly #status = element('span', { role: 'status' });
  readonly #all = element('a', { hidden: '' }, 'All results');
  readonly #combobox: Combobox;
  #asking: AbortController | undefined;
  #recorded = '';

  constructor(options: BoxOptions) {
    this.#options = options;
    // A constructed sheet passes a page's Content-Security-Policy, where a style element would not.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(BOX_STYLES);
    this.#root.adoptedStyleSheets = [sheet];

    const list = element('div', { id: 'results', 'aria-label': 'Results' });
    const close = element('button', { 'aria-keyshortcuts': 'Escape' }, 'Close');
    this.#combobox = new Combobox(this.#input, list);
    this.#input.placeholder = this.#input.ariaLabel = options.placeholder;
    this.#dialog.append(
      element('div', { class: 'field' }, this.#input, close),
      list,
      element('div', { class: 'foot' }, this.#status, this.#all),
    );
    this.#root.append(this.#dialog);

    this.#input.addEventListener('input', () => void this.#search());
    this.#input.addEventListener('keydown', (event) => this.#press(event));
    close.addEventListener('click', () => this.#dialog.close());
    list.addEventListener('click', () => this.#leave());
    this.#dialog.addEventListener('close', () => this.#record());
    // Only the backdrop has the dialog itself as its target.
    this.#dialog.addEventListener(
      'click',
      ({ target }) => target === this.#dialog && this.#leave(),
    );
  }

  addButton(): void {
    const shortcut = element('kbd', {}, /Mac|iP/.test(navigator.platform) ? '⌘K' : 'Ctrl K');
    const button = element('button', { class: 'opener', part: 'button' }, 'Search ', shortcut);
    button.addEventListener('click', () => this.toggle());
    this.#root.append(button);
  }

  toggle(): void {
    if (this.#dialog.open) return this.#dialog.close();
    this.#dialog.showModal();
    this.#input.select();
  }

  #leave(): void {
    this.#record();
    this.#dialog.close();
  }

  #press(event: KeyboardEvent): void {
    // The page's own shortcuts cannot tell that a field in a shadow root is being typed in.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.isComposing) return;
    if (arrowStep(event)) this.#combobox.move(arrowStep(event));
    else if (event.key === 'Enter') (this.#combobox.selected ?? this.#all).click();
    else return;
    event.preventDefault();
  }

  #link(path: string, more: Record<string, string> = {}): string {
    const url = new URL(path, this.#options.origin);
    const parameters = { q: this.#input.value, prefix: '1', ...this.#options.filters, ...more };
    for (const [name, value] of Object.entries(parameters)) {
      if (value) url.searchParams.set(name, value);
    }
    return url.href;
  }

  #fetch(parameters: Record<string, string>, init: RequestInit): Promise<Response> {
    const { token } = this.#options;
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    return fetch(this.#link('/api/search', parameters), { ...init, headers });
  }

  /** Counts the query that a person settled on, and none of the keystrokes before it. */
  #record(): void {
    const query = this.#input.value.trim();
    if (query === '' || query === this.#recorded) return;
    this.#recorded = query;
    this.#fetch({ limit: '1', record: '1' }, { keepalive: true }).catch(() => {});
  }

  async #search(): Promise<void> {
    this.#asking?.abort();
    if (this.#input.value.trim() === '') return this.#show([], '');
    const { signal } = (this.#asking = new AbortController());
    try {
      const response = await this.#fetch({ limit: `${RESULTS}` }, { signal });
      const answer = (await response.json()) as SearchResponse | { error: { message: string } };
      if ('error' in answer) this.#show([], answer.error.message);
      else this.#show(answer.results, summaryOf(answer));
    } catch {
      if (signal.aborted) return;
      this.#show([], 'Search cannot be reached from this page.');
      console.warn(`Cooper is down, or its web.allowedOrigins lacks ${location.origin}`);
    }
  }

  #show(results: SearchResult[], status: string): void {
    this.#combobox.show(results.map(optionFor), results.length > 0 ? 0 : -1);
    this.#status.textContent = status;
    this.#all.hidden = results.length === 0;
    if (this.#all.hidden) this.#all.removeAttribute('href');
    else this.#all.href = this.#link('/search');
  }
}

function summaryOf({ total, totalExact, corrected, suggestion, partial }: SearchResponse): string {
  if (corrected) return `Showing results for “${suggestion}”`;
  if (total === 0) return 'No results';
  const count = `${total.toLocaleString('en')} ${total === 1 ? 'result' : 'results'}`;
  return `${totalExact ? '' : 'About '}${count}${partial ? ', and some may be missing' : ''}`;
}

function optionFor(result: SearchResult): HTMLElement {
  const { url, title, section } = result;
  const { heading, body } = passageOf(result);
  const href = safeHref(heading ? section!.url : url);
  const trail = element('i', {}, heading ? ` › ${heading.text}` : '');
  return element(
    'a',
    { ...(href && { href }), tabindex: '-1' },
    element('b', { dir: 'auto' }, title || readableUrl(url), trail),
    element('p', { dir: 'auto' }, ...markRanges(body, (text) => element('mark', {}, text))),
    element('small', {}, readableUrl(url)),
  );
}
