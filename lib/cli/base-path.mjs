// Plain JavaScript, since next.config.mjs imports it too.

/** `BASE_PATH` as Next wants it: empty, or with a slash before it and none after. */
export function basePath(given = process.env.BASE_PATH ?? '') {
  const inner = given.replace(/^\/+|\/+$/g, '');
  return inner ? `/${inner}` : '';
}
