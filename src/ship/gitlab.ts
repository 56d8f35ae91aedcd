import type { Repository } from "../git/locate.ts";
import { resolveCommit } from "../git/refs.ts";
import { callTool } from "../process/call-tool.ts";
import { type Forge, lastAddress } from "./forge.ts";

type Listed = {
  iid: number;
  web_url: string;
  title: string;
  description: string | null;
  draft: boolean;
  state: "opened" | "closed" | "locked" | "merged";
  sha: string;
  source_project_id: number;
  target_project_id: number;
};

const STATES = { opened: "open", locked: "open", closed: "closed", merged: "merged" } as const;

export function onGitLab(repo: Repository, branch: string): Forge {
  const mr = (...args: string[]) => callTool(repo, "glab", ["mr", ...args]);
  return {
    async list() {
      const listed: Listed[] = JSON.parse(await mr("list", "--all", `--source-branch=${branch}`, "--output=json"));
      // Someone else's fork may have a branch of the same name.
      const ours = listed.filter(
        (each) => each.source_project_id === each.target_project_id || resolveCommit(repo, each.sha),
      );
      return ours.map(({ iid, web_url, title, description, draft, state, sha }) => ({
        number: iid,
        url: web_url,
        title,
        body: description ?? "",
        draft,
        state: STATES[state],
        commit: sha,
      }));
    },
    async create({ title, base, body, draft }) {
      const flags = [
        `--source-branch=${branch}`,
        `--target-branch=${base}`,
        `--title=${title}`,
        `--description=${body}`,
      ];
      return lastAddress(await mr("create", ...flags, "--yes", ...(draft ? ["--draft"] : []))) ?? "";
    },
    async update(number, { body, title, base }) {
      const flags = [...(title ? [`--title=${title}`] : []), ...(base ? [`--target-branch=${base}`] : [])];
      await mr("update", `${number}`, `--description=${body}`, ...flags, "--yes");
    },
    async setDraft(number, draft) {
      await mr("update", `${number}`, draft ? "--draft" : "--ready", "--yes");
    },
    async comment(number, text) {
      await mr("note", `${number}`, `--message=${text.trim()}`, "--unique");
    },
  };
}
