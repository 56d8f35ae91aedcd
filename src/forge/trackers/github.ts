import * as z from "zod/mini";
import type { Repository } from "../../git/locate.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import { parseTicketId } from "../../util/ids.ts";
import { callTool } from "../call-tool.ts";
import { readReply } from "../replies.ts";
import type { Issue, Tracker } from "./tracker.ts";

export const GITHUB_REFERENCE =
  /^(?:https?:\/\/(?<host>[^/]+)\/)?(?:(?<repository>\w[\w-]*\/(?!\.+[/#])[\w.-]+)(?:#|\/issues\/)|#|gh-)?(?<number>\d+)(?:[/?#].*)?$/;

const PAGE_SIZE = 100;

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  body: z.nullish(z.string()),
  state: z.string(),
  state_reason: z.nullish(z.string()),
  assignees: z.nullish(z.array(z.unknown())),
  html_url: z.url(),
  labels: z.optional(z.array(z.object({ name: z.string() }))),
  type: z.nullish(z.object({ name: z.string() })),
  pull_request: z.optional(z.unknown()),
  issue_dependencies_summary: z.nullish(z.object({ total_blocked_by: z.optional(z.int()) })),
});
type Listed = z.infer<typeof issueSchema>;

/** Issues live on the host of the repository that gh picks here. A reference never chooses the host. */
export async function onGitHubIssues(repo: Repository, label = "ready"): Promise<Tracker> {
  const gh = (args: string[], input?: string) =>
    callTool(repo, "gh", args, input).catch((error) => {
      if (!/rate limit|HTTP 429/i.test(error.message)) throw error;
      const next = "wait, then run the command again. `gh api rate_limit` says when the limit resets.";
      throw new Refusal("GitHub's rate limit is used up.", next);
    });
  const homeSchema = z.object({ url: z.url(), nameWithOwner: z.string() });
  const home = readReply("gh", await gh(["repo", "view", "--json", "url,nameWithOwner"]), homeSchema);
  const { host } = new URL(home.url);
  const get = async <T>(path: string, schema: z.ZodMiniType<T>) =>
    readReply("gh", await gh(["api", path, `--hostname=${host}`]), schema);
  const send = async (method: string, path: string, fields: object) => {
    await gh(["api", path, `--hostname=${host}`, `--method=${method}`, "--input=-"], JSON.stringify(fields));
  };

  async function list(path: string, query = ""): Promise<Listed[]> {
    const found = new Map<string, Listed>();
    for (let page = 1; ; page++) {
      const items = await get(`${path}?${query}per_page=${PAGE_SIZE}&page=${page}`, z.array(issueSchema));
      const known = found.size;
      for (const item of items) found.set(item.html_url, item);
      if (items.length < PAGE_SIZE || found.size === known) return [...found.values()];
    }
  }

  function pathOf(key: string): string {
    const { host: named = host, repository = home.nameWithOwner, number } = key.match(GITHUB_REFERENCE)?.groups ?? {};
    if (number && named === host) return `repos/${repository}/issues/${number}`;
    throw new BadInput(`${JSON.stringify(key)} is not an issue on ${host}.`, "name it as `12` or `owner/repo#12`.");
  }

  function namesOf({ html_url, number }: Listed) {
    const [, owner, name = ""] = new URL(html_url).pathname.split("/");
    const isHome = `${owner}/${name}` === home.nameWithOwner;
    return {
      key: `${owner}/${name}#${number}`,
      id: parseTicketId(`${isHome ? "gh" : name.replace(/\W+/g, "")}-${number}`),
    };
  }

  async function toIssue(item: Listed): Promise<Issue> {
    const names = namesOf(item);
    const labels = [...(item.labels ?? []), item.type].map((each) => each?.name.toLowerCase() ?? "");
    const kind = (["bug", "chore"] as const).find((each) => labels.includes(each)) ?? "feature";
    const levels = labels.flatMap((name) => name.match(/^p(\d)$/)?.[1] ?? []).map(Number);
    const hasBlockers = item.issue_dependencies_summary?.total_blocked_by;
    const blockers = hasBlockers ? await list(`${pathOf(names.key)}/dependencies/blocked_by`) : [];
    return {
      ...names,
      title: item.title,
      body: item.body ?? "",
      kind,
      isOpen: item.state === "open",
      isTaken: Boolean(item.assignees?.length),
      isReopened: item.state_reason === "reopened",
      priority: levels.length > 0 ? Math.min(...levels) + 1 : undefined,
      blockers: blockers.map((each) => ({ id: namesOf(each).id, isOpen: each.state === "open" })),
    };
  }

  const comment = (key: string, body: string) => send("POST", `${pathOf(key)}/comments`, { body });
  return {
    comment,
    async ready() {
      const query = `state=open&assignee=none&direction=asc&labels=${encodeURIComponent(label)}&`;
      const issues: Issue[] = [];
      // One at a time: GitHub limits concurrent requests separately.
      for (const item of await list(`repos/${home.nameWithOwner}/issues`, query))
        if (!item.pull_request) issues.push(await toIssue(item));
      return issues;
    },
    async show(key) {
      const item = await get(pathOf(key), issueSchema);
      if (item.pull_request) throw new BadInput(`${key} is a pull request.`, "name an issue.");
      return toIssue(item);
    },
    async claim(key) {
      const { login } = await get("user", z.object({ login: z.string() }));
      await send("POST", `${pathOf(key)}/assignees`, { assignees: [login] });
    },
    async close(key, markdown) {
      await send("PATCH", pathOf(key), { state: "closed", state_reason: "completed" });
      await comment(key, markdown);
    },
  };
}
