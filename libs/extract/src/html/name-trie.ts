const WIDTH = 40;

/** Letters of either case, digits, `-` and `:` each have a column. The rest share column 0. */
const COLUMNS = new Uint8Array(256);
Array.from('abcdefghijklmnopqrstuvwxyz0123456789-:').forEach((character, index) => {
  COLUMNS[character.charCodeAt(0)] = index + 1;
  COLUMNS[character.toUpperCase().charCodeAt(0)] = index + 1;
});

/** Recognises ASCII names a character at a time, in either case, with no string made. */
export class NameTrie {
  /** Where a walk starts. Node 0 is the dead end of unknown names. */
  static readonly ROOT = 1;

  private readonly edges: Uint16Array;
  private readonly indexes: Int16Array;

  constructor(names: string[]) {
    const most = names.join('').length + 2;
    this.edges = new Uint16Array(most * WIDTH);
    this.indexes = new Int16Array(most).fill(-1);
    let nodes = NameTrie.ROOT + 1;
    names.forEach((name, index) => {
      let node = NameTrie.ROOT;
      for (const character of name) {
        node = this.edges[node * WIDTH + COLUMNS[character.charCodeAt(0)]] ||= nodes++;
      }
      this.indexes[node] = index;
    });
  }

  step(node: number, byte: number): number {
    return this.edges[node * WIDTH + COLUMNS[byte]];
  }

  /** The index of the name that ends at `node`, or -1. */
  indexAt(node: number): number {
    return this.indexes[node];
  }

  indexOf(name: string): number {
    let node = NameTrie.ROOT;
    for (let i = 0; i < name.length; i++)
      node = this.step(node, Math.min(name.charCodeAt(i), 0xff));
    return this.indexAt(node);
  }
}
