// A stand-in for GitHub that the real `gh` talks to. It listens on a unix socket, and gh's `http_unix_socket` sends
// every request there, whatever the host, so gh can reach nothing else.
//
//   const github = await startGitHub();        // await github.close() when done
//   github.adopt(project.root);                // `origin`, a bare repository on disk, now reads as acme/math on GitHub
//   Object.assign(project.env, github.env);    // for the real client: client.run({ env: github.env, … })
//   await project.pawlAsync("ship");           // never a synchronous call: this process has to answer
//   github.pulls;      // [{ number, title, body, draft, state, html_url, base: { ref }, head: { ref, label } }]
//   github.comments;   // [{ number, body }]
//   github.requests;   // [{ method, path, body }]; github.unhandled has those that nothing answered
//
// A handler added later wins, and one that returns undefined passes the request on:
//
//   github.rest("GET", /^\/repos\/acme\/math\/issues\/(\d+)$/, ({ match, query, body }) => ({ number: +match[1] }));
//   github.graphql("IssueList", (variables, query) => ({ repository: { issues: { nodes: [] } } }));
//   github.graphql("PullRequestCreate", () => { throw httpFailure(502, "Bad gateway"); });
//
// `GH_DEBUG=api` in the environment shows what gh asks for. `github.loggedOut` is an environment with no login.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";

/** gh treats this name as it does github.com, and it can only ever resolve to this machine. */
export const HOST = "github.localhost";
const LONGEST_BODY = 65_536;
const isOrganisation = (owner) => owner.startsWith("acme");

export const httpFailure = (status, message) => Object.assign(new Error(message), { status });

export async function startGitHub() {
  const folder = mkdtempSync(join(tmpdir(), "gh-"));
  const socket = join(folder, "socket");
  const handlers = [];
  const github = {
    env: configureGh(join(folder, "gh"), socket, true),
    loggedOut: configureGh(join(folder, "logged-out"), socket, false),
    pulls: [],
    comments: [],
    requests: [],
    unhandled: [],
    rest(method, pattern, handle) {
      handlers.unshift((request) => {
        const match = request.method === method && request.path.match(pattern);
        return match ? handle({ ...request, match }) : undefined;
      });
    },
    graphql(operation, handle) {
      github.rest("POST", /^\/graphql$/, async ({ body: { query, variables } }) => {
        if (query.match(/(?:query|mutation)\s+(\w+)/)?.[1] !== operation) return undefined;
        const data = await handle(variables, query);
        return data && { data };
      });
    },
    /** Gives a remote on disk an ssh address on the stand-in. Git's ssh command is a script that serves it from disk. */
    adopt(root, { remote = "origin", repository = "acme/math" } = {}) {
      const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" }).trim();
      const served = join(folder, `${repository}.git`);
      mkdirSync(dirname(served), { recursive: true });
      symlinkSync(git("remote", "get-url", remote), served);
      git("config", "core.sshCommand", `sh ${join(folder, "ssh")}`);
      git("config", "ssh.variant", "simple");
      git("remote", "set-url", remote, `git@${HOST}:${repository}.git`);
    },
    tipOf(repository, branch) {
      const args = [
        "--git-dir",
        join(folder, `${repository}.git`),
        "rev-parse",
        "-q",
        "--verify",
        `refs/heads/${branch}`,
      ];
      return spawnSync("git", args, { encoding: "utf8" }).stdout.trim() || undefined;
    },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
      rmSync(folder, { recursive: true, force: true });
    },
  };
  writeFileSync(join(folder, "ssh"), 'cd "$(dirname "$0")" && exec sh -c "git ${2#git-}"\n');
  servePullRequests(github);

  async function answer(request, { authorization }) {
    if (!authorization?.includes("stand-in")) throw httpFailure(401, "Requires authentication");
    github.requests.push(request);
    for (const handle of handlers) {
      const result = await handle(request);
      if (result !== undefined) return result;
    }
    github.unhandled.push(request);
    throw httpFailure(404, `The stand-in has no handler for ${request.body?.query ?? request.path}`);
  }
  const server = createServer(async (incoming, response) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url, `http://${HOST}`);
    const body = JSON.parse((await text(incoming)) || "null");
    const [status, result] = await answer({ method: incoming.method, path, query, body }, incoming.headers).then(
      (value) => [200, value],
      ({ status = 500, message }) => [status, { message }],
    );
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(result));
  });
  await new Promise((resolve) => server.listen(socket, resolve));
  return github;
}

function configureGh(folder, socket, isLoggedIn) {
  mkdirSync(folder);
  writeFileSync(join(folder, "config.yml"), `version: "1"\nhttp_unix_socket: ${socket}\n`);
  if (isLoggedIn) writeFileSync(join(folder, "hosts.yml"), `${HOST}:\n  user: test\n  oauth_token: stand-in\n`);
  return { GH_CONFIG_DIR: folder, GH_HOST: HOST, GH_NO_UPDATE_NOTIFIER: "1" };
}

function servePullRequests(github) {
  const { pulls, comments } = github;
  const checkLength = (body = "") => {
    if (body.length > LONGEST_BODY) throw httpFailure(422, "Body is too long (maximum is 65536 characters)");
  };
  const numbered = (number) => pulls.find((pull) => pull.number === Number(number));
  const withTip = (pull) =>
    Object.assign(pull.head, pull.state === "open" && { sha: github.tipOf(pull.head.repository, pull.head.ref) }) &&
    pull;

  github.graphql("RepositoryInfo", ({ owner, name }) => ({
    repository: {
      id: `${owner}/${name}`,
      name,
      owner: { login: owner },
      nameWithOwner: `${owner}/${name}`,
      url: `https://${HOST}/${owner}/${name}`,
      isInOrganization: isOrganisation(owner),
      hasIssuesEnabled: true,
      viewerPermission: "WRITE",
      defaultBranchRef: { name: "main" },
    },
  }));
  github.graphql("PullRequestForBranch", () => ({ repository: { pullRequests: { nodes: [] } } }));
  github.graphql("PullRequestByNumber", ({ pr_number }) => {
    const { number, draft, state, html_url } = numbered(pr_number);
    const pullRequest = { id: `${number}`, number, isDraft: draft, state: state.toUpperCase(), url: html_url };
    return { repository: { pullRequest } };
  });
  const open = (repository, { title, body, draft, base, head: name, head_repo }) => {
    const [owner, repositoryName] = repository.split("/");
    const label = name.includes(":") ? name : `${owner}:${name}`;
    const [headOwner, ref] = label.split(":");
    const source = head_repo ?? `${headOwner}/${repositoryName}`;
    const head = { label, ref, repository: source, repo: { full_name: source } };
    checkLength(body);
    if (!github.tipOf(source, ref)) throw httpFailure(422, "Head ref must be a branch");
    if (!github.tipOf(repository, base)) throw httpFailure(422, "Base ref must be a branch");
    if (pulls.some((pull) => pull.head.repository === source && pull.head.ref === ref && pull.state === "open"))
      throw httpFailure(422, `A pull request already exists for ${label}`);
    const number = pulls.length + 1;
    const html_url = `https://${HOST}/${repository}/pull/${number}`;
    const pull = { number, title, body, draft: Boolean(draft), state: "open", merged_at: null, html_url };
    pulls.push(withTip({ ...pull, repository, head, base: { ref: base } }));
    return pulls.at(-1);
  };
  github.graphql("PullRequestCreate", ({ input: { repositoryId, baseRefName, headRefName, ...fields } }) => {
    // `owner:branch` can name only a user's fork here.
    if (headRefName.includes(":") && isOrganisation(headRefName)) throw httpFailure(422, "Head ref must be a branch");
    const { number, html_url } = open(repositoryId, { ...fields, base: baseRefName, head: headRefName });
    return { createPullRequest: { pullRequest: { id: `${number}`, url: html_url } } };
  });
  github.rest("POST", /^\/repos\/([^/]+\/[^/]+)\/pulls$/, ({ match, body }) => {
    if (isOrganisation(body.head) && body.maintainer_can_modify !== false)
      throw httpFailure(422, "Fork collab can't be granted by someone without permission");
    return open(match[1], body);
  });
  for (const [operation, field, draft] of [
    ["PullRequestReadyForReview", "markPullRequestReadyForReview", false],
    ["ConvertPullRequestToDraft", "convertPullRequestToDraft", true],
  ]) {
    github.graphql(operation, ({ input }) => {
      numbered(input.pullRequestId).draft = draft;
      return { [field]: { pullRequest: { id: input.pullRequestId } } };
    });
  }
  github.rest("GET", /^\/repos\/([^/]+\/[^/]+)\/pulls$/, ({ match, query }) =>
    pulls
      .filter(({ repository, head }) => repository === match[1] && head.label === (query.get("head") ?? head.label))
      .filter(({ state }) => ["all", state].includes(query.get("state") ?? "open"))
      .map(withTip)
      .reverse(),
  );
  github.rest("PATCH", /\/pulls\/(\d+)$/, ({ match, body: { base, ...fields } }) => {
    checkLength(fields.body);
    return Object.assign(numbered(match[1]), fields, base && { base: { ref: base } });
  });
  github.rest("GET", /\/issues\/(\d+)\/comments$/, ({ match }) =>
    comments.filter(({ number }) => number === +match[1]),
  );
  github.rest("POST", /\/issues\/(\d+)\/comments$/, ({ match, body: { body } }) => {
    checkLength(body);
    comments.push({ number: Number(match[1]), body });
    return comments.at(-1);
  });
}
