/** Where commands run: the person's working files, or the private checkout. */
export type Place = {
  root: string;
  env: NodeJS.ProcessEnv;
  /** Nothing here is the person's, so Pawl may delete and rewrite files. */
  isPrivate: boolean;
  /** A folder outside `root` for what Pawl remembers about this place. Losing it only costs time. */
  notes: string;
};
