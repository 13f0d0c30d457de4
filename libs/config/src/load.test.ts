import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ConfigSources, listSettings, loadConfig, readLines } from './index.ts';

const directory = mkdtempSync(join(tmpdir(), 'cooper-config-'));
mkdirSync(join(directory, 'etc'));
afterAll(() => rmSync(directory, { recursive: true }));

function save(content: string | Buffer): string {
  const file = join(directory, 'etc/cooper.yaml');
  writeFileSync(file, content);
  return file;
}
const load = (sources: Partial<ConfigSources>) => loadConfig({ directory, ...sources });
const set = (key: string, value: string) => ({ flags: [{ key, value, flag: '--set' }] });

test('flags win over variables, and variables over the file', () => {
  const config = load({
    file: save('httpPort: 1\ngrpcPort: 1\nmetricsPort: 1'),
    environment: { COOPER_GRPC_PORT: '2', COOPER_METRICS_PORT: '2', COOPER_HTTP_PORT: '' },
    ...set('metricsPort', '3'),
  });
  expect(config).toMatchObject({ httpPort: 1, grpcPort: 2, metricsPort: 3 });
});

test("a command's own defaults give way to any setting", () => {
  const defaults = { 'index.threads': 7, 'index.memoryMb': 24, 'links.analysisMemoryMb': 48 };
  const config = load({ defaults, file: save('index: {memoryMb: 64}') });
  expect(config.index).toMatchObject({ threads: 7, memoryMb: 64 });
  expect(config.links.analysisMemoryMb).toBe(48);
});

test('paths start from the file that holds them, or from where the user is', () => {
  save('seedsFile: seeds.txt\ncrawl: {proxy: {file: proxy.txt}}');
  const environment = { COOPER_CONFIG: 'etc/cooper.yaml', COOPER_TLS_CA: 'ca.pem' };
  expect(load({ environment })).toMatchObject({
    data: join(directory, 'cooper-data'),
    seedsFile: join(directory, 'etc/seeds.txt'),
    crawl: { proxy: { file: join(directory, 'etc/proxy.txt') } },
    tls: { ca: join(directory, 'ca.pem') },
  });
});

test('variables spell lists, booleans and maps', () => {
  const config = load({
    environment: {
      COOPER_SEEDS: 'http://a.test/x,y,http://b.test/, http://c.test/\nhttp://d.test/,',
      COOPER_ACCESS_HOST_NAMES: 'a.test, b.test',
      COOPER_ACCESS_PUBLIC_CONTENT: 'Yes',
      COOPER_ACCESS_SECRET: '12345678901234567890',
      COOPER_CRAWL_EXCLUDE: '["/a,b"]',
      COOPER_SEARCH_WEIGHTS: '{title: 2}',
      COOPER_LOG_LEVEL: 'DEBUG',
    },
    ...set('search.weights.anchor', '3'),
  });
  expect(config).toMatchObject({
    seeds: ['http://a.test/x,y', 'http://b.test/', 'http://c.test/', 'http://d.test/'],
    access: {
      hostNames: ['a.test', 'b.test'],
      publicContent: true,
      secret: '12345678901234567890',
    },
    crawl: { exclude: ['/a,b'] },
    search: { weights: { title: 2, anchor: 3 } },
    log: { level: 'debug' },
  });
});

test.each([
  ['a byte-order mark and CRLF', '\ufeffhttpPort: 81\r\n\r\ncrawl:\r\n'],
  ['CR alone', 'crawl:\rhttpPort: 81\r'],
  ['a quoted number and a list of one', 'httpPort: "81"\nseeds: http://a.test/'],
  ['UTF-16', Buffer.from('\ufeffhttpPort: 81', 'utf16le')],
  ['JSON with tabs', '{\n\t"httpPort": 81\n}'],
])('a file may be saved with %s', (_, content) => {
  expect(load({ file: save(content) }).httpPort).toBe(81);
});

test.each<[() => Partial<ConfigSources>, string]>([
  [() => ({ file: save('crawl:\n  exlude: []') }), 'crawl.exlude (did you mean crawl.exclude?)'],
  [() => ({ file: save('exclude: []') }), 'unknown setting exclude (did you mean crawl.exclude?)'],
  [() => ({ file: save('crawll: {}') }), 'unknown setting crawll (did you mean crawl?)'],
  [() => ({ file: save('httpPort: many') }), 'cooper.yaml: httpPort: expected number'],
  [() => ({ file: save('a: [\nb: 1') }), 'at line 2'],
  [() => ({ file: save('http://a.test/') }), 'expected settings'],
  [() => ({ file: 'absent.yaml' }), 'absent.yaml: no such file or directory'],
  [() => ({ environment: { COOPER_SEED: 'x' } }), 'COOPER_SEED (did you mean COOPER_SEEDS?)'],
  [() => ({ environment: { COOPER_HTTP_PORT: '70000' } }), 'COOPER_HTTP_PORT: httpPort: Too big'],
  [() => set('httpport', '1'), '--set: unknown setting httpport (did you mean httpPort?)'],
])('a mistake is named in one line: %#', (sources, message) => {
  expect(() => load(sources())).toThrow(message);
  expect(() => load(sources())).not.toThrow('\n');
});

test("Kubernetes' variables for Services named after Cooper are no settings", () => {
  const environment = {
    COOPER_WEB_SERVICE_HOST: '10.0.0.1',
    COOPER_WEB_SERVICE_PORT_HTTP: '80',
    COOPER_PORT_80_TCP_ADDR: '10.0.0.1',
    COOPER_PORT: 'tcp://10.0.0.1:80',
    COOPER_HTTP_PORT: 'tcp://10.0.0.1:80',
  };
  expect(load({ environment }).httpPort).toBe(8080);
});

test('no two settings share a variable', () => {
  const variables = listSettings().map(({ variable }) => variable);
  expect(new Set(variables).size).toBe(variables.length);
});

test('lines are read without marks, blanks or stray spaces', () => {
  expect(readLines(save('\ufeff a \r\n\r\nb\tc\rd\n'))).toEqual(['a', 'b\tc', 'd']);
  expect(() => readLines(save(Buffer.from('café', 'latin1')))).toThrow('not UTF-8');
});
