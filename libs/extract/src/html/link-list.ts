import type { PageLink } from '../page.ts';
import { collapse } from '../text-buffer.ts';

const MAX_TEXT_LENGTH = 300;

/** A page's links. Their texts are cut from the page's own once that is complete. */
export class LinkList {
  private readonly links: PageLink[] = [];
  /** The start and end of each link's text. */
  private readonly offsets: number[] = [];

  get length(): number {
    return this.links.length;
  }

  /** Returns the link's index. */
  add(href: string, nofollow: boolean): number {
    this.offsets.push(0, 0);
    return this.links.push({ href, text: '', nofollow, chrome: false }) - 1;
  }

  /** Gives a link words that are not in the page's text, such as an image's alt. The first count. */
  label(index: number, label: string): void {
    this.links[index].text ||= collapse(label.slice(0, MAX_TEXT_LENGTH));
  }

  place(index: number, start: number, end: number): void {
    this.offsets[2 * index] = start;
    this.offsets[2 * index + 1] = Math.min(end, start + MAX_TEXT_LENGTH);
  }

  finish(text: string): PageLink[] {
    const { links, offsets } = this;
    for (let i = 0; i < links.length; i++) {
      let words = text.slice(offsets[2 * i], offsets[2 * i + 1]).trim();
      if (words.includes('\n')) words = words.replaceAll('\n', ' ');
      if (words) links[i].text = links[i].text ? `${links[i].text} ${words}` : words;
    }
    return links;
  }
}
