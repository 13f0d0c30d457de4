// The search box for any site: <script src="https://SEARCH-HOST/box.js" defer></script>
import { SearchDialog } from './box-dialog.ts';

const script = document.currentScript as HTMLScriptElement;
const { site, path, lang, type, token, placeholder = 'Search', button } = script.dataset;
const OPENER = '[data-cooper-search]';

function install(): void {
  const dialog = new SearchDialog({
    origin: new URL(script.src).origin,
    filters: { site, path, lang, type },
    token,
    placeholder,
  });
  // A phone has no Ctrl-K, so a page with no button of its own gets one.
  if (button !== 'none' && !document.querySelector(OPENER)) dialog.addButton();

  document.addEventListener('keydown', (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    if (!isShortcut || event.key.toLowerCase() !== 'k' || event.defaultPrevented) return;
    event.preventDefault();
    dialog.toggle();
  });
  document.addEventListener('click', (event) => {
    if (!(event.target instanceof Element && event.target.closest(OPENER))) return;
    event.preventDefault();
    dialog.toggle();
  });
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', install);
else install();
