import type { Ad } from '@cooper/protos';
import { AdServer } from '../ad-server.ts';
import type { Rules } from '../rules.ts';

export const RULES: Rules = { minimumBid: 2, bannedWords: ['casino', 'free money'], slots: 3 };

export const AD: Ad = {
  id: 0,
  advertiserId: 1,
  title: 'Oak barrels',
  text: 'Made by hand.',
  url: 'https://shop.test/oak#sizes',
  keywords: ['oak barrel'],
  bid: 10,
  paused: false,
};

/** An ad server with one advertiser, whose id is 1. */
export function openShop(data: string, funds: number) {
  const server = new AdServer(data, RULES);
  const { id } = server.ledger.createAdvertiser('Cooperage');
  server.ledger.deposit({ advertiserId: id, amount: funds, reference: '' });
  return server;
}
