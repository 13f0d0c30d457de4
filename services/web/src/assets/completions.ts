import { Combobox } from './combobox.ts';
import { arrowStep, element } from './dom.ts';

/** Shows whole queries under the search field while a person types. */
export function offerCompletions(form: HTMLFormElement, input: HTMLInputElement): void {
  const list = element('ul', {
    id: 'completions',
    class: 'completions',
    'aria-label': 'Completions',
  });
  form.append(list);
  const combobox = new Combobox(input, list);
  let typed = input.value;
  let asking: AbortController | undefined;

  function close(): void {
    asking?.abort();
    combobox.show([]);
  }

  function optionFor(completion: string): HTMLElement {
    const known = completion.toLowerCase().startsWith(typed.toLowerCase()) ? typed.length : 0;
    const rest = element('b', {}, completion.slice(known));
    const option = element('li', { dir: 'auto' }, completion.slice(0, known), rest);
    option.addEventListener('click', () => {
      input.value = completion;
      form.requestSubmit();
    });
    return option;
  }

  async function ask(): Promise<void> {
    typed = input.value;
    if (typed.trim() === '') return close();
    asking?.abort();
    const { signal } = (asking = new AbortController());
    const parameters = new URLSearchParams(new FormData(form) as unknown as string[][]);
    parameters.delete('limit');
    try {
      const response = await fetch(`/api/suggest?${parameters}`, { signal });
      const { completions = [] } = (await response.json()) as { completions?: string[] };
      combobox.show(completions.map(optionFor));
    } catch {
      // The form works without completions.
      if (!signal.aborted) close();
    }
  }

  input.addEventListener('input', () => void ask());
  input.addEventListener('blur', close);
  form.addEventListener('submit', close);
  // Keeps the focus in the field, whose blur would close the list before the click lands.
  list.addEventListener('mousedown', (event) => event.preventDefault());
  input.addEventListener('keydown', (event) => {
    if (!combobox.isOpen || event.isComposing) return;
    if (event.key === 'Escape') close();
    else if (arrowStep(event)) combobox.move(arrowStep(event));
    else return;
    input.value = combobox.selected?.textContent ?? typed;
    event.preventDefault();
  });
}
