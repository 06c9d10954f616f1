/** The items whose id is, or lies under, one of `ids`. All of them if there are no ids. */
export function choose<T extends { id: string }>(items: T[], ids: string[]): T[] {
  const under = (item: T, id: string): boolean => `${item.id}/`.startsWith(id.replace(/\/?$/, '/'));
  return items.filter((item) => ids.length === 0 || ids.some((id) => under(item, id)));
}

export function requireKnown(items: { id: string }[], ids: string[]): void {
  const unknown = ids.find((id) => choose(items, [id]).length === 0);
  if (unknown === undefined) return;
  throw new Error(`Nothing in content/ is called "${unknown}". Write it as in the page's address.`);
}
