import type { Ad, Advertiser } from '@cooper/protos';
import type { VNode } from 'preact';
import { HttpError } from '../http/errors.ts';
import { countOf, flagOf, type Parameters, textOf } from '../search-parameters.ts';
import { HiddenFields, Notice } from '../views/parts.tsx';

/** Throws a 400 for anything but a whole number, since money is never rounded. */
export function creditsOf(label: string, value: Parameters[string]): number {
  const text = textOf(value).trim();
  if (!/^\d{1,15}$/.test(text)) {
    throw new HttpError(400, `The ${label} must be a whole number of at most 15 digits.`);
  }
  return Number(text);
}

export function adOf(form: Parameters): Ad {
  return {
    id: countOf(form, 'id'),
    advertiserId: countOf(form, 'advertiserId'),
    title: textOf(form.title),
    text: textOf(form.text),
    url: textOf(form.url),
    keywords: textOf(form.keywords).split(/[\r\n]+/),
    bid: creditsOf('bid', form.bid),
    paused: flagOf(form, 'paused'),
  };
}

export function formOf({ keywords, ...fields }: Ad): Parameters {
  const values = Object.entries(fields).map(([name, value]) => [name, String(value)]);
  return { ...Object.fromEntries(values), keywords: keywords.join('\n') };
}

interface AdFormProps {
  values: Parameters;
  advertisers: Advertiser[];
  minimumBid: number;
  error?: string;
}

export function AdForm({ values, advertisers, minimumBid, error }: AdFormProps): VNode {
  const field = (name: string): object => ({ name, value: textOf(values[name]) });
  const owner = countOf(values, 'advertiserId');
  // An ad stays with its advertiser, who owes for its clicks.
  const choices = values.id ? advertisers.filter(({ id }) => id === owner) : advertisers;
  return (
    <form class="card panel stacked" method="post" action="/admin/ads/edit">
      <h2>{values.id ? 'Edit the ad' : 'New ad'}</h2>
      {error && <Notice tone="error">{error}</Notice>}
      <HiddenFields values={{ id: values.id, paused: values.paused }} />
      <label>
        Advertiser
        <select name="advertiserId" required>
          {choices.map(({ id, name }) => (
            <option value={id} selected={id === owner}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Title <small>Plain text, up to 60 characters.</small>
        <input {...field('title')} required />
      </label>
      <label>
        Text <small>Plain text, up to 160 characters.</small>
        <input {...field('text')} />
      </label>
      <label>
        Target URL
        <input type="url" {...field('url')} placeholder="https://" required />
      </label>
      <label>
        Keywords <small>One a line. Each matches a query that has all of its words.</small>
        <textarea {...field('keywords')} rows={4} required />
      </label>
      <label>
        Bid <small>Credits for a click, at least {minimumBid}.</small>
        <input type="number" {...field('bid')} min={minimumBid} required />
      </label>
      <div class="buttons">
        <button class="primary">Save</button>
        <a class="button" href="/admin/ads">
          Cancel
        </a>
      </div>
    </form>
  );
}
