import type { Config } from '@cooper/config';
import type { Ad } from '@cooper/protos';
import { RpcError, status } from '@cooper/rpc';
import { normaliseUrl } from '@cooper/urls';
import { containsPhrase, wordsOf } from './phrases.ts';

export type Rules = Config['ads'];

/** Far enough below 2^53 that sums stay exact in JavaScript. */
export const MAX_CREDITS = 1e15;
export const LIMITS = { name: 60, title: 60, text: 160, keyword: 80, keywords: 50 };

export function invalid(message: string): RpcError {
  return new RpcError(status.INVALID_ARGUMENT, message);
}

/** Trims one line of text. Throws INVALID_ARGUMENT where it is not plain, or of the wrong length. */
export function plainText(label: string, raw: string, min: number, max: number): string {
  const text = raw.trim().replace(/ +/g, ' ');
  if (/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(text)) {
    throw invalid(`${label} must be one line of plain text, with no control characters.`);
  }
  const { length } = Array.from(text);
  if (length < min || length > max) {
    throw invalid(`${label} must have ${min} to ${max} characters, not ${length}.`);
  }
  return text;
}

/** Returns the ad as it is stored. Throws INVALID_ARGUMENT, naming the rule that it breaks. */
export function checkAd(ad: Ad, rules: Rules): Ad {
  const checked = {
    ...ad,
    title: plainText('The title', ad.title, 1, LIMITS.title),
    text: plainText('The text', ad.text, 0, LIMITS.text),
    url: checkTarget(ad.url),
    keywords: checkKeywords(ad.keywords),
  };
  if (ad.bid > MAX_CREDITS) throw invalid(`The bid must be at most ${MAX_CREDITS}.`);
  const breach = breachOf(checked, rules);
  if (breach) throw invalid(breach);
  return checked;
}

/** The operator's rule that an ad breaks, if any. Rules can change after an ad is saved. */
export function breachOf(ad: Ad, { minimumBid, bannedWords }: Rules): string | undefined {
  if (ad.bid < minimumBid) return `The bid is below the minimum of ${minimumBid}.`;
  // Invisible characters must not hide a word.
  const shown = [ad.title, ad.text, ad.url].map((text) => wordsOf(text.replace(/\p{Cf}/gu, '')));
  const banned = bannedWords.find((phrase) =>
    shown.some((words) => containsPhrase(words, wordsOf(phrase))),
  );
  return banned && `The ad contains "${banned}", which is banned.`;
}

function checkTarget(raw: string): string {
  const url = normaliseUrl(raw) && new URL(raw);
  if (!url || url.username || url.password) {
    throw invalid('The target must be an http or https URL with no user name or password.');
  }
  // Not the normal form, which drops the fragment.
  return url.href;
}

function checkKeywords(raw: string[]): string[] {
  const given = raw.filter((keyword) => keyword.trim() !== '');
  if (given.length === 0 || given.length > LIMITS.keywords) {
    throw invalid(`An ad must have 1 to ${LIMITS.keywords} keywords, not ${given.length}.`);
  }
  const keywords = given.map((keyword) => plainText('A keyword', keyword, 1, LIMITS.keyword));
  const wordless = keywords.find((keyword) => wordsOf(keyword).length === 0);
  if (wordless) throw invalid(`The keyword "${wordless}" has no letter or digit.`);
  return [...new Set(keywords)];
}
