/** The address of a page or file of this site, wherever the site is mounted. */
export function sitePath(path: `/${string}`): string {
  return `${process.env.NEXT_PUBLIC_BASE_PATH}${path}`;
}
