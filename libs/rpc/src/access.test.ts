import { Access, bearerToken, Dispatcher, dispatcherClient, forwardTo, status } from './index.ts';
import type { Handlers } from './index.ts';

const SECRET = 'the-administration-secret';
const TOKEN = 'a-token-for-searching';

test.each([
  [{}, false, ['', 'wrong', TOKEN, SECRET]],
  [{}, true, [SECRET]],
  [{ publicContent: true }, true, ['', 'wrong', TOKEN, SECRET]],
  [{ searchTokens: [TOKEN] }, false, [TOKEN, SECRET]],
  [{ searchTokens: [TOKEN], publicContent: true }, true, [TOKEN, SECRET]],
])('with %j and credentials used: %s, searching is open to %j', (options, used, allowed) => {
  const access = new Access({ secret: SECRET, ...options });
  const tokens = ['', 'wrong', TOKEN, SECRET];
  expect(tokens.filter((token) => access.maySearch(token, used))).toEqual(allowed);
  expect(tokens.filter((token) => access.mayAdminister(token))).toEqual([SECRET]);
});

test('only the Bearer scheme carries a token', () => {
  expect(['bearer  abc', 'Basic abc', 'abc', undefined].map(bearerToken)).toEqual([
    'abc',
    '',
    '',
    '',
  ]);
});

test("a front door lends its caller none of its own rights, nor tells a fault's cause", async () => {
  const access = new Access({ secret: SECRET });
  let credentialsUsed = false;
  const reach = (SearchService: Handlers<'SearchService'>, used = () => false) => {
    const dispatcher = new Dispatcher(
      { handlers: { SearchService }, credentialsUsed: used },
      { access },
    );
    return dispatcherClient('SearchService', () => dispatcher, SECRET);
  };
  const searcher = reach(
    {
      search: () => ({ total: 1 }),
      suggest: () => Promise.reject(new Error('/private/path is missing')),
    },
    () => credentialsUsed,
  );
  const door = reach(forwardTo(searcher));

  expect((await door.search({}, { token: '' })).total).toBe(1);
  await expect(door.suggest({}, { token: '' })).rejects.toThrow(/^Internal error \(request /);
  credentialsUsed = true;
  await expect(door.search({}, { token: '' })).rejects.toMatchObject({
    code: status.UNAUTHENTICATED,
  });
  expect((await door.search({}, { token: SECRET })).total).toBe(1);
});
