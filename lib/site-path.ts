/** Where a path of the site (`/files/a.png`) is served, given the `BASE_PATH` it was built for. */
export function sitePath(path: string): string {
  return `${process.env.NEXT_PUBLIC_BASE_PATH ?? ''}${path}`;
}
