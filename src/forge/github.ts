import * as z from "zod/mini";
import type { Repository } from "../git/locate.ts";
import type { Remote } from "../git/remote.ts";
import { callTool } from "./call-tool.ts";
import type { Forge } from "./forge.ts";
import { readAddress, readReply } from "./replies.ts";

const repositorySchema = z.object({
  url: z.url(),
  nameWithOwner: z.string(),
  isInOrganization: z.optional(z.boolean()),
});

const pullSchema = z.object({
  number: z.int(),
  html_url: z.string(),
  title: z.string(),
  body: z.nullish(z.string()),
  draft: z.boolean(),
  state: z.enum(["open", "closed"]),
  merged_at: z.nullish(z.string()),
  head: z.object({ sha: z.string(), repo: z.nullish(z.object({ full_name: z.string() })) }),
});

/** The pull request goes to the repository that gh itself picks, which for a fork is `upstream`. */
export async function onGitHub(repo: Repository, remote: Remote, branch: string): Promise<Forge> {
  const gh = (args: string[], input?: string) => callTool(repo, "gh", args, input);
  const view = async (...name: string[]) =>
    readReply(
      "gh",
      await gh(["repo", "view", ...name, "--json", "url,nameWithOwner,isInOrganization"]),
      repositorySchema,
    );
  const target = await view();
  const { host } = new URL(target.url);
  const pushedTo = remote.page && new URL(remote.page).pathname.split("/").slice(-2).join("/");
  // The remote's address may be from before a rename or a transfer, so GitHub is asked what it is called now.
  const source =
    pushedTo && pushedTo.toLowerCase() !== target.nameWithOwner.toLowerCase()
      ? await view(`${host}/${pushedTo}`)
      : target;
  const isFork = source.nameWithOwner !== target.nameWithOwner;
  const label = `${source.nameWithOwner.split("/")[0]}:${branch}`;
  const inRepository = `--repo=${host}/${target.nameWithOwner}`;
  const api = (path: string, flags: string[] = [], fields?: object) =>
    gh(["api", `repos/${target.nameWithOwner}/${path}`, `--hostname=${host}`, ...flags], JSON.stringify(fields));

  return {
    page: source.url,
    async list() {
      const listed = readReply(
        "gh",
        await api(`pulls?state=all&head=${encodeURIComponent(label)}`),
        z.array(pullSchema),
      );
      // An organisation may own the repository and several forks of it, and they all share the label.
      const ours = listed.filter(({ head }) => !head.repo || head.repo.full_name === source.nameWithOwner);
      return ours.map(({ number, html_url, title, body, draft, state, merged_at, head }) => ({
        number,
        title,
        draft,
        url: html_url,
        body: body ?? "",
        state: merged_at ? "merged" : state,
        commit: head.sha,
      }));
    },
    async create({ title, base, body, bodyFile, draft }) {
      if (isFork && source.isInOrganization) {
        // `gh pr create` cannot name an organisation's fork, and GitHub lets no outside maintainer push to one.
        const from = { head: label, head_repo: source.nameWithOwner, maintainer_can_modify: false };
        const reply = await api("pulls", ["--method=POST", "--input=-"], { ...from, title, base, body, draft });
        return readReply("gh", reply, pullSchema).html_url;
      }
      const flags = [
        `--head=${isFork ? label : branch}`,
        `--base=${base}`,
        `--title=${title}`,
        `--body-file=${bodyFile}`,
      ];
      return readAddress("gh", await gh(["pr", "create", inRepository, ...flags, ...(draft ? ["--draft"] : [])]));
    },
    // Not `gh pr edit`, which also reads projects and teams, and so fails for a token without those scopes.
    async update(number, changes) {
      await api(`pulls/${number}`, ["--method=PATCH", "--input=-"], changes);
    },
    async setDraft(number, draft) {
      await gh(["pr", "ready", `${number}`, inRepository, ...(draft ? ["--undo"] : [])]);
    },
    async comment(number, body) {
      const path = `issues/${number}/comments`;
      const earlier = await api(path, ["--paginate", "--jq=.[].body"]);
      if (!earlier.includes(body.trim())) await api(path, ["--method=POST", "--input=-"], { body });
    },
  };
}
