import * as z from "zod/mini";
import type { Repository } from "../git/locate.ts";
import { resolveCommit } from "../git/refs.ts";
import { callTool } from "./call-tool.ts";
import type { Forge } from "./forge.ts";
import { readAddress, readReply } from "./replies.ts";

const requestSchema = z.object({
  iid: z.int(),
  web_url: z.string(),
  title: z.string(),
  description: z.nullish(z.string()),
  draft: z.boolean(),
  state: z.enum(["opened", "closed", "locked", "merged"]),
  sha: z.string(),
  source_project_id: z.int(),
  target_project_id: z.int(),
});

const STATES = { opened: "open", locked: "open", closed: "closed", merged: "merged" } as const;

export function onGitLab(repo: Repository, branch: string): Forge {
  const mr = (...args: string[]) => callTool(repo, "glab", ["mr", ...args]);
  return {
    async list() {
      const reply = await mr("list", "--all", `--source-branch=${branch}`, "--output=json");
      const listed = readReply("glab", reply, z.array(requestSchema));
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
      return readAddress("glab", await mr("create", ...flags, "--yes", ...(draft ? ["--draft"] : [])));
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
