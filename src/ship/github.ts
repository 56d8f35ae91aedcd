import type { Repository } from "../git/locate.ts";
import type { Remote } from "../git/remote.ts";
import { callTool } from "../process/call-tool.ts";
import { type Forge, lastAddress } from "./forge.ts";

type Listed = {
  number: number;
  html_url: string;
  title: string;
  body: string | null;
  draft: boolean;
  state: "open" | "closed";
  merged_at: string | null;
  head: { sha: string };
};

/** The pull request goes to the repository that gh itself picks, which for a fork is `upstream`. */
export async function onGitHub(repo: Repository, remote: Remote, branch: string): Promise<Forge> {
  const gh = (args: string[], input?: string) => callTool(repo, "gh", args, input);
  const { url, nameWithOwner }: { url: string; nameWithOwner: string } = JSON.parse(
    await gh(["repo", "view", "--json", "url,nameWithOwner"]),
  );
  const { host, origin } = new URL(url);
  const [owner = ""] = nameWithOwner.split("/");
  const pushedTo = remote.page && new URL(remote.page).pathname.split("/").slice(-2).join("/");
  // The remote's address may be from before a rename or a transfer, so GitHub is asked what it is called now.
  const source: string =
    pushedTo && pushedTo.toLowerCase() !== nameWithOwner.toLowerCase()
      ? JSON.parse(await gh(["repo", "view", `${host}/${pushedTo}`, "--json", "nameWithOwner"])).nameWithOwner
      : nameWithOwner;
  const label = `${source.split("/")[0]}:${branch}`;
  const inRepository = `--repo=${host}/${nameWithOwner}`;
  const api = (path: string, flags: string[] = [], fields?: object) =>
    gh(["api", `repos/${nameWithOwner}/${path}`, `--hostname=${host}`, ...flags], JSON.stringify(fields));

  return {
    page: `${origin}/${source}`,
    async list() {
      const listed: Listed[] = JSON.parse(await api(`pulls?state=all&head=${encodeURIComponent(label)}`));
      return listed.map(({ number, html_url, title, body, draft, state, merged_at, head }) => ({
        ...{ number, title, draft },
        url: html_url,
        body: body ?? "",
        state: merged_at ? "merged" : state,
        commit: head.sha,
      }));
    },
    async create({ title, base, bodyFile, draft }) {
      const head = label.startsWith(`${owner}:`) ? branch : label;
      const flags = [`--head=${head}`, `--base=${base}`, `--title=${title}`, `--body-file=${bodyFile}`];
      return lastAddress(await gh(["pr", "create", inRepository, ...flags, ...(draft ? ["--draft"] : [])])) ?? url;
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
