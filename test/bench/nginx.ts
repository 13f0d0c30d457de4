import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePorts, temporaryFolder } from '../support/index.ts';
import type { Corpus } from './corpus.ts';
import { Program } from './processes.ts';

export const NGINX = '/usr/sbin/nginx';

/** Serves a folder on loopback. */
export async function serveFolder(root: string): Promise<{ origin: string; program: Program }> {
  const [port] = await freePorts(1);
  const home = temporaryFolder();
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      types { text/html html; }
      access_log off; log_not_found off; sendfile on; keepalive_requests 1000000;
      ${scratch.map((name) => `${name}_temp_path .;`).join(' ')}
      server { listen 127.0.0.1:${port}; root "${root}"; }
    }`;
  writeFileSync(join(home, 'nginx.conf'), config);
  const program = new Program([NGINX, '-p', home, '-c', 'nginx.conf', '-e', 'stderr']);
  const origin = `http://127.0.0.1:${port}`;
  await program.until(() => fetch(origin, { method: 'HEAD' }));
  return { origin, program };
}

/** The topmost index pages of each site. */
export function seedsOf({ sites, files }: Corpus, origin: string): string[] {
  const depthOf = (file: string) => file.split('/').length;
  return sites.flatMap((site) => {
    const pages = files.filter(
      (file) => file.startsWith(`${site}/`) && file.endsWith('/index.html'),
    );
    const top = Math.min(...pages.map(depthOf));
    return pages.filter((file) => depthOf(file) === top).map((file) => `${origin}/${file}`);
  });
}
