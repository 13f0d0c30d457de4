import type * as Protos from '@cooper/protos';

/** A JSON Schema with every field of a message, so that a change to a proto fails to compile here. */
function objectOf<Message>(properties: Record<keyof Message, object>, optional = ''): object {
  const required = Object.keys(properties).filter((name) => name !== optional);
  return { type: 'object', properties, required };
}

const field = (type: string) => (description?: string) => ({ type, description });
const [text, integer, number, flag] = ['string', 'integer', 'number', 'boolean'].map(field);
const listOf = (items: object, description?: string): object => ({
  type: 'array',
  items,
  description,
});

const range = objectOf<Protos.Range>({ start: integer(), end: integer('Exclusive.') });

const scorePart = objectOf<Protos.ScorePart>({
  signal: text('`word`, `proximity`, `name`, `rank` or `boost`.'),
  term: text('The query word or pair of words.'),
  type: text('The hit type, such as `title` or `anchor`.'),
  bin: integer('The proximity bin, from 1 (a phrase) to 10. Zero for other signals.'),
  count: number('Hits counted, or the PageRank.'),
  idf: number("The word's rarity."),
  weight: number('The configured weight, times `idf` where there is one.'),
  factor: number('What the count is worth after saturation.'),
  score: number('`weight` × `factor`.'),
});

const result = objectOf<Protos.SearchResult>(
  {
    url: text('Without a fragment.'),
    title: text('Plain text: escape it before showing it as HTML.'),
    snippet: text('Plain text: escape it before showing it as HTML.'),
    highlights: listOf(range, "Where the query's words are in `snippet`, in UTF-16 code units."),
    section: objectOf<Protos.Section>({
      heading: text('The nearest heading above the snippet.'),
      url: text("The page's URL with that heading's fragment."),
    }),
    score: number('Comparable only within one query.'),
    relaxed: flag('The page lacks some word of the query.'),
    explanation: listOf(scorePart, 'Sums to `score`. Empty unless asked for.'),
    noarchive: flag('The page asks that no stored copy of it be shown.'),
    unfetched: flag('The page is known only by links to it.'),
  },
  'section',
);

export const SearchResponse = objectOf<Protos.SearchResponse>({
  results: listOf(result),
  total: integer('How many results there are over all pages.'),
  totalExact: flag('False where `total` is an estimate.'),
  offset: integer('How many results come before this page.'),
  nextPageToken: text('Empty on the last page.'),
  previousPageToken: text('Empty on the first page.'),
  suggestion: text('A respelt query that has results. Empty for none.'),
  corrected: flag('The query found nothing, and the results are those of `suggestion`.'),
  relaxed: flag('Some result lacks a word of the query.'),
  partial: flag('The deadline or a missing shard cut the search short.'),
  partialReason: text('What a partial answer lacks.'),
  sites: listOf(objectOf<Protos.SiteCount>({ site: text(), count: integer() })),
  elapsedMs: number('Time spent in the searcher, in milliseconds.'),
});

export const SuggestResponse = objectOf<Protos.SuggestResponse>({
  completions: listOf(text(), 'Whole queries, the likeliest first.'),
});

export const SelectAdsResponse = objectOf<Protos.SelectAdsResponse>({
  ads: listOf(
    objectOf<Protos.SponsoredResult>({
      title: text('Plain text.'),
      text: text('Plain text.'),
      url: text('For display.'),
      clickToken: text('Link the ad to `/click/` and this token.'),
    }),
  ),
});

export const Failure = objectOf({
  error: objectOf({ code: integer('The HTTP status.'), message: text('One line, for people.') }),
});
