/** For paths from the repository's root, where "." is the root itself. */
export const isInside = (path: string, folder: string): boolean =>
  folder === "." || path === folder || path.startsWith(`${folder}/`);
