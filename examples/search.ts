// Usage: node search.ts ADDRESS QUERY, with any search token in SEARCH_TOKEN.
// Before Node 22.18, copy it to search.mjs and run that: it has no type annotations.
import { CooperClient, CooperError } from 'cooper/client';

const [address, query] = process.argv.slice(2);
const cooper = new CooperClient(address, { token: process.env.SEARCH_TOKEN, timeoutMs: 5000 });

try {
  const { results, suggestion } = await cooper.search({ query, limit: 5 });
  if (suggestion) console.log(`Did you mean: ${suggestion}`);
  for (const { url, title, snippet, highlights } of results) {
    const marked = highlights.map(({ start, end }) => snippet.slice(start, end));
    console.log(`${url}\t${title}\t${marked.join(', ')}`);
  }
} catch (error) {
  if (!(error instanceof CooperError)) throw error;
  console.error(`${error.status}: ${error.message}`);
  process.exitCode = 1;
} finally {
  cooper.close();
}
