import { connect, type Handlers, startServer } from './index.ts';

test('calls take turns among replicas, and go around one that stops', async () => {
  const replicas = await Promise.all(
    [1, 2].map((total) => {
      const SearchService = { search: () => ({ total }) } as unknown as Handlers<'SearchService'>;
      return startServer({ service: { handlers: { SearchService } } });
    }),
  );
  const client = connect('SearchService', `ipv4:${replicas.map(({ address }) => address).join()}`);
  const answerer = async () => (await client.search({})).total;

  const seen = new Set<number>();
  while (seen.size < 2) seen.add(await answerer());
  expect(await answerer()).not.toBe(await answerer());

  const stopping = replicas[0].stop();
  expect(await Promise.all([answerer(), answerer(), answerer()])).toEqual([2, 2, 2]);
  await Promise.all([stopping, replicas[1].stop()]);
  await expect(answerer()).rejects.toThrow(
    /^Cannot reach SearchService at ipv4:\S+: connect ECONNREFUSED \S+$/,
  );
  client.close();
});
