/** An error whose message is the whole story: it is printed as one line, with no stack. */
export class UserError extends Error {
  override name = 'UserError';
}
