import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { AxeResults } from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterTest } from '../../support/index.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { width: 375, height: 740 };
export const DESKTOP = { width: 1200, height: 800 };

/** Debian's Chromium, or the one that CHROMIUM names. It can reach nothing but loopback. */
export async function launchBrowser(): Promise<Browser> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*'],
  });
  afterTest(() => browser.close());
  return browser;
}

/** A page in a new profile. `faults` gathers script errors, policy violations and alerts. */
export async function openPage(browser: Browser, options: BrowserContextOptions) {
  const page = await browser.newPage({ viewport: DESKTOP, ...options });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  page.on('dialog', (dialog) => {
    if (dialog.type() !== 'confirm') faults.push(`${dialog.type()}: ${dialog.message()}`);
    void dialog.accept();
  });
  return Object.assign(page, { faults });
}

export async function signIn(page: Page, secret: string) {
  await page.goto('/admin');
  await page.getByLabel('Administration secret').fill(secret);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.waitForURL('/admin');
}

/** What axe finds serious or critical, and whether the page is wider than its window. */
export async function audit(page: Page, within = 'html'): Promise<string[]> {
  await page.evaluate(`window.axe || (() => { ${AXE} })(); undefined`);
  const { violations } = await page.evaluate<AxeResults>(
    `axe.run('${within}', { resultTypes: ['violations'], preload: false })`,
  );
  const found = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  const overflows = await page.evaluate('document.documentElement.scrollWidth > innerWidth');
  return overflows ? [...found, 'The page scrolls sideways'] : found;
}
