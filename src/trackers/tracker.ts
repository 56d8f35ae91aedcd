/** A ticket as a tracker has it. All of it is other people's text. */
export type Issue = {
  /** What the tracker calls it. */
  key: string;
  /** The ticket's id here, and that of each open issue that blocks it. */
  id: string;
  blockedBy: string[];
  title: string;
  body: string;
  kind: "feature" | "bug" | "chore";
  priority?: number | undefined;
  isOpen: boolean;
};

export type Tracker = {
  /** Open, unassigned and marked as ready, on every page. */
  ready(): Promise<Issue[]>;
  show(key: string): Promise<Issue>;
  claim(key: string): Promise<void>;
  comment(key: string, markdown: string): Promise<void>;
  close(key: string, markdown: string): Promise<void>;
};
