import type { SponsoredResult } from '@cooper/protos';
import type { VNode } from 'preact';
import { readableUrl } from '../assets/text.ts';

/** Above the results and apart from them. Each ad bears the label. */
export function Sponsored({ ads }: { ads: SponsoredResult[] }): VNode {
  return (
    <section class="sponsored" aria-label="Sponsored results">
      {ads.map(({ title, text, url, clickToken }) => (
        <div class="result">
          <h2 dir="auto">
            <a href={`/click/${clickToken}`} rel="sponsored nofollow">
              {title}
            </a>
          </h2>
          <p class="address">
            <strong class="label">Sponsored</strong> {readableUrl(url)}
          </p>
          {text && <p dir="auto">{text}</p>}
        </div>
      ))}
    </section>
  );
}
