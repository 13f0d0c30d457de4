// The script of the dashboard, which works without it but then does not move.

const REFRESH_MS = 1500;

/** Replacing what a person is pointing at, reading out or selecting would lose their place. */
function isInUse(region: Element): boolean {
  const isSelecting = document.getSelection()?.isCollapsed === false;
  return isSelecting || region.querySelector(':focus-visible, :active') !== null;
}

async function refresh(region: Element): Promise<void> {
  const response = await fetch(location.href);
  if (response.status === 401) return location.reload();
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const fresh = page.querySelector('.live');
  if (!fresh) throw new Error(`The server answered ${response.status}`);
  if (isInUse(region)) return;
  // What has not changed keeps its scroll position, and is not announced again.
  const [olds, news] = [[...region.children], [...fresh.children]];
  if (olds.length !== news.length) return region.replaceChildren(...news);
  olds.forEach((old, at) => old.isEqualNode(news[at]) || old.replaceWith(news[at]));
}

async function keepFresh(region: Element): Promise<never> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    if (document.hidden) continue;
    const isStale = await refresh(region).then(
      () => false,
      () => true,
    );
    region.classList.toggle('stale', isStale);
  }
}

const live = document.querySelector('.live');
if (live) void keepFresh(live);

document.addEventListener('submit', (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
