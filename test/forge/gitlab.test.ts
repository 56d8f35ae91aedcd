import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { needs } from "../support/needs.ts";
import { CONFIG, createProject } from "../support/project.ts";

const PAGE = "http://gitlab.localhost/acme/math";

/** A GitLab with one project. It is glab's proxy too, and refuses to be one, so glab reaches nothing else. */
async function startGitLab() {
  const [requests, notes] = [[], []];
  const answer = (method, path, fields) => {
    const [request] = requests;
    if (/\/notes$/.test(path)) return method === "POST" ? notes[notes.push({ id: 1, ...fields }) - 1] : notes;
    if (/\/merge_requests\/1$/.test(path)) return Object.assign(request, fields);
    if (!/\/merge_requests$/.test(path))
      return {
        id: 1,
        path_with_namespace: "acme/math",
        web_url: PAGE,
        http_url_to_repo: `${PAGE}.git`,
        merge_requests_enabled: true,
        default_branch: "main",
      };
    if (method === "GET") return requests;
    const place = {
      id: 1,
      iid: 1,
      source_project_id: 1,
      target_project_id: 1,
      web_url: `${PAGE}/-/merge_requests/1`,
    };
    requests.push({ ...fields, ...place, labels: [], state: "opened", sha: "0" });
    return requests[0];
  };
  const server = createServer(async (incoming, response) => {
    const result = answer(incoming.method, incoming.url.split("?")[0], JSON.parse((await text(incoming)) || "{}"));
    for (const request of requests) request.draft = /^Draft: /.test(request.title);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(result));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { requests, notes, address: `127.0.0.1:${server.address().port}` };
}

test("the glab preset opens a draft, turns it ready and comments once", async () => {
  needs("command -v glab");
  const { requests, notes, address } = await startGitLab();
  const project = await createProject("reviewing", { config: `${CONFIG}ship:\n  command: glab\n` });
  const host = `  gitlab.localhost:\n    token: stand-in\n    api_protocol: http\n    api_host: ${address}\n`;
  project.write({
    "../glab/config.yml": `check_update: false\ntelemetry: false\nhost: gitlab.localhost\nhosts:\n${host}`,
  });
  project.run("chmod", ["600", "../glab/config.yml"]);
  project.git("remote", "set-url", "--push", "origin", project.git("remote", "get-url", "origin"));
  project.git("config", "remote.origin.url", `${PAGE}.git`);
  const proxy = `http://${address}`;
  Object.assign(project.env, { GLAB_CONFIG_DIR: project.path("../glab"), HTTP_PROXY: proxy, HTTPS_PROXY: proxy });

  expect(await project.atTerminal("push", "--wip", "--draft")).toMatchObject({
    code: 0,
    out: expect.stringContaining("Opened the draft"),
  });
  expect(requests).toMatchObject([{ draft: true, source_branch: "feat/clamp", target_branch: "main" }]);
  await project.review();
  expect(await project.pawlAsync("ship")).toMatchObject({ code: 0 });
  expect(await project.pawlAsync("ship")).toMatchObject({ code: 0, out: expect.stringContaining("up to date") });
  expect(requests).toMatchObject([
    { title: "Add a clamp function", description: expect.stringContaining("Passed in round 1") },
  ]);
  expect(notes).toHaveLength(1);
  expect(project.status().pullRequest).toBe(requests[0].web_url);
});
