/** Sorts items into sets, as pairs of them are said to belong together. */
export class UnionFind<Item> {
  private readonly parents = new Map<Item, Item>();

  join(a: Item, b: Item): void {
    const first = this.root(a);
    const second = this.root(b);
    if (first !== second) this.parents.set(second, first);
  }

  /** The same for all items of one set. */
  root(item: Item): Item {
    let root = item;
    for (let parent; (parent = this.parents.get(root)) !== undefined;) root = parent;
    if (root !== item) this.parents.set(item, root);
    return root;
  }

  /** Each set's items, in the order given. */
  of(items: Item[]): Item[][] {
    return [...Map.groupBy(items, (item) => this.root(item)).values()];
  }
}
