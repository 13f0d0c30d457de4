import type { Content, Metadata } from './metadata.ts';
import type { PageLink } from './page.ts';
import { TextBuffer } from './text-buffer.ts';

/** A longer first line is the start of the text, not its title. */
const MAX_TITLE_LINE = 120;

/** Reads plain text. Blank lines part its blocks, and the URLs in it are its links. */
export function readPlainText(source: string, metadata: Metadata): Content {
  const buffer = new TextBuffer();
  let firstLine: string | undefined;
  for (const line of source.split(/\r\n?|\n/)) {
    if (/\S/.test(line)) {
      buffer.append(line);
      buffer.endWord();
      if (firstLine === undefined && /[\p{L}\p{N}]/u.test(line)) firstLine = line.trim();
    } else {
      buffer.endBlock();
    }
  }
  if (firstLine && firstLine.length <= MAX_TITLE_LINE) metadata.offerTitle(firstLine);

  const text = buffer.slice().trimEnd();
  const links = Array.from(
    text.matchAll(/\bhttps?:\/\/[^\s<>"]*[^\s<>"'.,;:!?)\]]/g),
    ([href]): PageLink => ({ href, text: '', nofollow: false, chrome: false }),
  );
  return { text, styles: [], sections: [], ids: [], chrome: '', links, needsScript: false };
}
