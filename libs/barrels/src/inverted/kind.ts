/** What a group of hits is: which of its stem's terms, its shortest span and its type. */
export function makeKind(term: number, span: number, type: number): number {
  return (term << 7) | ((span - 1) << 4) | type;
}

export const kindTerm = (kind: number): number => kind >> 7;
export const kindSpan = (kind: number): number => ((kind >> 4) & 7) + 1;
export const kindType = (kind: number): number => kind & 15;

/** The same kind of group, of another term. */
export const withTerm = (kind: number, term: number): number => (term << 7) | (kind & 127);
