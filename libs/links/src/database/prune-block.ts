import { anchorOf, kindOf, type LinkBlock, makeLink, NONE, textStarts } from '../link-block.ts';

/** Gives new numbers, in order of first use, to the places of a table. */
class Renumbering {
  readonly kept: number[] = [];
  readonly #numbers: Int32Array;

  constructor(size: number) {
    this.#numbers = new Int32Array(size);
  }

  of(place: number): number {
    return place === NONE ? NONE : (this.#numbers[place] ||= this.kept.push(place)) - 1;
  }
}

/** The block without the URLs, anchors and texts that none of its pages uses. */
export function pruneBlock(block: LinkBlock): LinkBlock {
  const starts = textStarts(block.texts);
  const urls = new Renumbering(block.docIds.length);
  const anchors = new Renumbering(block.anchors.length / 2);
  const texts = new Renumbering(starts.length);
  const pages = block.pages.map((page) => ({
    ...page,
    url: urls.of(page.url),
    forward: urls.of(page.forward),
    canonical: urls.of(page.canonical),
    links: page.links.map((link) => makeLink(anchors.of(anchorOf(link)), kindOf(link))),
  }));
  const pairs = new Uint32Array(2 * anchors.kept.length);
  anchors.kept.forEach((anchor, index) => {
    pairs[2 * index] = urls.of(block.anchors[2 * anchor]);
    pairs[2 * index + 1] = texts.of(block.anchors[2 * anchor + 1]);
  });
  const bytes = new Uint8Array(block.texts.length);
  let length = 0;
  for (const text of texts.kept) {
    for (let at = starts[text]; at < starts[text + 1]; at++) bytes[length++] = block.texts[at];
  }
  const docIds = Uint32Array.from(urls.kept, (url) => block.docIds[url]);
  return { docIds, anchors: pairs, texts: bytes.subarray(0, length), pages };
}
