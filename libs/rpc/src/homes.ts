import type { Config } from '@cooper/config';
import type { ServiceName } from './service.ts';

/** The setting under `addresses` that says where each RPC service is served. */
export const HOMES: Record<ServiceName, keyof Config['addresses']> = {
  AdService: 'adserver',
  AdminService: 'master',
  FeedbackService: 'web',
  MasterService: 'master',
  SearchService: 'searcher',
  ShardService: 'searcher',
  StoreService: 'storeserver',
  UrlResolverService: 'urlResolver',
  UrlServerService: 'urlServer',
};

/** The services that answer without the administration secret. */
export const PUBLIC_SERVICES: ReadonlySet<ServiceName> = new Set(['SearchService']);
