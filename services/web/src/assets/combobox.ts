/** Ties a text field to a list of options, as the ARIA combobox pattern has it. */
export class Combobox {
  readonly #input: HTMLInputElement;
  readonly #list: HTMLElement;
  #options: HTMLElement[] = [];
  #selected = -1;

  /** The list needs an id. */
  constructor(input: HTMLInputElement, list: HTMLElement) {
    this.#input = input;
    this.#list = list;
    list.setAttribute('role', 'listbox');
    input.setAttribute('role', 'combobox');
    input.setAttribute('aria-autocomplete', 'list');
    input.setAttribute('aria-controls', list.id);
    this.show([]);
  }

  get isOpen(): boolean {
    return this.#options.length > 0;
  }

  get selected(): HTMLElement | undefined {
    return this.#options[this.#selected];
  }

  /** No options closes the list. */
  show(options: HTMLElement[], selected = -1): void {
    this.#options = options;
    options.forEach((option, index) => {
      option.id = `${this.#list.id}-${index}`;
      option.setAttribute('role', 'option');
    });
    this.#list.replaceChildren(...options);
    this.#list.hidden = !this.isOpen;
    this.#input.setAttribute('aria-expanded', String(this.isOpen));
    this.#select(selected);
  }

  /** Past either end, nothing is selected and the typed text stands. */
  move(step: number): void {
    const places = this.#options.length + 1;
    this.#select(((this.#selected + 1 + step + places) % places) - 1);
  }

  #select(index: number): void {
    this.#selected = index;
    this.#options.forEach((option, at) => option.setAttribute('aria-selected', `${at === index}`));
    if (this.selected) this.#input.setAttribute('aria-activedescendant', this.selected.id);
    else this.#input.removeAttribute('aria-activedescendant');
    this.selected?.scrollIntoView({ block: 'nearest' });
  }
}
