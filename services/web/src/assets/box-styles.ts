/** In pixels, since a page may set any size for `rem`. */
export const BOX_STYLES = `
  :host {
    all: initial;
    color-scheme: light dark;
    --accent: var(--cooper-accent, light-dark(#a8500f, #eda05f));
    --line: light-dark(#e4dfd7, #383531);
    --muted: light-dark(#675f55, #aba397);
  }
  [hidden] { display: none !important; }
  dialog, .opener {
    border: 1px solid var(--line);
    background: light-dark(#fff, #201f1d);
    color: light-dark(#24211d, #eae6df);
    font: 14px/1.45 system-ui, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif;
  }
  dialog {
    width: 640px;
    max-width: calc(100vw - 24px);
    max-height: min(680px, 82dvh);
    margin: 9dvh auto auto;
    padding: 0;
    border-radius: 14px;
    box-shadow: 0 24px 64px #0005;
  }
  dialog[open] { display: flex; flex-direction: column; }
  dialog::backdrop { background: #14110d80; backdrop-filter: blur(2px); }
  .field { display: flex; align-items: center; padding-right: 14px; }
  input {
    flex: 1;
    min-width: 0;
    padding: 16px 18px;
    border: 0;
    outline: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 18px;
  }
  input::placeholder { color: var(--muted); }
  button { cursor: pointer; }
  .field button, kbd {
    padding: 4px 7px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: none;
    color: var(--muted);
    font: inherit;
    font-size: 12px;
  }
  #results { overflow-y: auto; overscroll-behavior: contain; padding: 6px; border-top: 1px solid var(--line); }
  #results a { display: block; padding: 9px 12px; border-radius: 9px; color: inherit; text-decoration: none; }
  #results a:hover, #results [aria-selected=true] { background: light-dark(#f4f1ec, #2d2a27); }
  #results [aria-selected=true] { box-shadow: inset 3px 0 var(--accent); }
  b, small { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  b { font-size: 15px; font-weight: 600; }
  i { color: var(--muted); font-style: normal; font-weight: 400; }
  p { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; margin: 1px 0; }
  p, small, .foot { color: var(--muted); }
  small { font-size: 12px; }
  mark { background: none; color: var(--accent); font-weight: 600; }
  .foot { display: flex; justify-content: space-between; gap: 16px; font-size: 13px; }
  .foot:has(span:not(:empty)) { padding: 10px 18px; border-top: 1px solid var(--line); }
  .foot a { color: var(--accent); white-space: nowrap; }
  .opener {
    position: fixed;
    z-index: 1000;
    right: 16px;
    bottom: 16px;
    padding: 10px 14px;
    border-radius: 12px;
    box-shadow: 0 2px 12px #0003;
  }
  kbd { margin-left: 6px; padding: 2px 6px; }
  @media (hover: none) { kbd { display: none; } }
  @media print { .opener { display: none; } }
`;
