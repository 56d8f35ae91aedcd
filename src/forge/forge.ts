export type PullRequest = {
  number: number;
  url: string;
  title: string;
  body: string;
  draft: boolean;
  state: "open" | "merged" | "closed";
  commit: string;
};

export type Proposal = { title: string; base: string; body: string; bodyFile: string; draft: boolean };

/** Where one branch's pull requests live. */
export type Forge = {
  /** The address of the repository that holds the branch, where the forge knows it better than git. */
  page?: string | undefined;
  /** Newest first. */
  list(): Promise<PullRequest[]>;
  /** Gives the new one's address. */
  create(proposal: Proposal): Promise<string>;
  update(number: number, changes: { body: string; title?: string; base?: string }): Promise<void>;
  setDraft(number: number, draft: boolean): Promise<void>;
  /** Does nothing if the same comment is there. */
  comment(number: number, text: string): Promise<void>;
};
