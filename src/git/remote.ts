import type { Repository } from "./locate.ts";
import { git, outputLines, tryGit } from "./run.ts";

/** `url` is where pushes go. `page` is absent for a remote on disk. */
export type Remote = { name: string; url: string; page?: string | undefined };

const remoteNames = (repo: Repository): string[] => outputLines(git(repo, ["remote"]));

/** The start of `git@host:path`, which git takes for `ssh://git@host/path`. A single letter is a Windows drive. */
const SCP_STYLE = /^((?:[^/]*@)?[^/:]{2,}):(?!\/\/)\/?/;
const WEB_PROTOCOLS = ["http:", "https:"];
const GIT_PROTOCOLS = ["ssh:", "git:", "git+ssh:"];

/** The page holds no user name or token, since it goes into the pull request. */
export function pageOf(url: string): string | undefined {
  const address = url.replace(SCP_STYLE, "ssh://$1/");
  if (!URL.canParse(address)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(address);
  const repository = pathname.replace(/(\.git)?\/*$/, "");
  if (!repository) return undefined;
  if (WEB_PROTOCOLS.includes(protocol)) return origin + repository;
  return GIT_PROTOCOLS.includes(protocol) ? `https://${hostname}${repository}` : undefined;
}

/** Where git itself would push `branch`; failing that, `origin`, the only remote or the base's. */
export function pushRemote(repo: Repository, branch: string, base: string): Remote | undefined {
  const names = remoteNames(repo);
  const setting = (key: string) => tryGit(repo, ["config", "--get", key]);
  // A branch cut from upstream/main tracks that, and is still pushed to the fork.
  const tracksItself = setting(`branch.${branch}.merge`) === `refs/heads/${branch}`;
  const besideUpstream = names.length === 1 ? names : names.filter((each) => each !== "upstream");
  const candidates = [
    setting(`branch.${branch}.pushRemote`),
    setting("remote.pushDefault"),
    tracksItself ? setting(`branch.${branch}.remote`) : undefined,
    "origin",
    besideUpstream.length === 1 ? besideUpstream[0] : undefined,
    setting(`branch.${base}.remote`),
  ];
  const name = candidates.find((each) => each !== undefined && names.includes(each));
  if (!name) return undefined;
  const url = git(repo, ["remote", "get-url", "--push", "--", name]);
  return { name, url, page: pageOf(url) };
}

export const chooseRemote = (repo: Repository): string =>
  remoteNames(repo).length > 0
    ? "choose the remote with `git config remote.pushDefault <name>`"
    : "add a remote with `git remote add origin <url>`";
