// The script of the public pages, all of which work without it.
import { offerCompletions } from './completions.ts';
import { arrowStep, isTyping } from './dom.ts';

/** `/` goes to the search field, and the arrows walk from there through the results. */
function addShortcuts(input: HTMLInputElement): void {
  const stops = [input, ...document.querySelectorAll<HTMLElement>('.result h2 a')];
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const at = stops.indexOf(document.activeElement as HTMLElement);
    const next = at >= 0 && arrowStep(event) ? stops[at + arrowStep(event)] : undefined;
    if (next) {
      next.focus();
    } else if (event.key === '/' && !isTyping(event)) {
      input.focus();
      input.select();
    } else return;
    event.preventDefault();
  });
}

/** Sends a judgment without leaving the page. Where that fails, the form shows why. */
async function judge(form: HTMLFormElement, pressed: HTMLButtonElement): Promise<void> {
  const body = new URLSearchParams(new FormData(form, pressed) as unknown as string[][]);
  body.delete('next');
  const response = await fetch(form.action, { method: 'POST', body }).catch(() => undefined);
  if (!response?.ok) {
    form.onsubmit = null;
    return form.requestSubmit(pressed);
  }
  for (const button of form.querySelectorAll('button')) {
    const verdict = button.className;
    const holds = verdict === body.get('verdict');
    button.setAttribute('aria-pressed', String(holds));
    button.value = holds ? 'none' : verdict;
  }
}

const input = document.querySelector<HTMLInputElement>('.search-form [name=q]');
if (input?.form) {
  offerCompletions(input.form, input);
  addShortcuts(input);
}

for (const form of document.querySelectorAll<HTMLFormElement>('.judge')) {
  form.onsubmit = (event) => {
    event.preventDefault();
    void judge(form, event.submitter as HTMLButtonElement);
  };
}
