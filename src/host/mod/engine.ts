// The part of Claude Code's mod interface that Pawl uses.

export type Token = unknown;
export type Piece = { stream: "stdout" | "stderr"; text: string } | { exit: unknown };
type Element = (props: object) => unknown;
type Env = Record<string, string>;

export interface Engine {
  plugin: { root: string };
  agent: { list(): Promise<{ id: string; type: string }[]> };
  clock: { every(ms: number, run: () => void): unknown };
  command: { register(spec: { name: string; description: string; immediate: true }): Promise<unknown> };
  env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  process: {
    hookEnv(): Promise<Env>;
    run(
      argv: string[],
      init: { cwd: string; env: Env; stdin: string; timeoutMs: number },
    ): Promise<{ exitCode: number; stdout: string; stderr: string }>;
    open(request: { argv: string[]; cwd: string; env: Env }): Promise<{ token: Token; pid?: number }>;
    send(request: { token: Token; text: string }): Promise<void>;
    read(request: { token: Token }): Promise<Piece>;
    signal(request: { token: Token; signal: "SIGUSR1" }): Promise<void>;
    close(request: { token: Token }): Promise<void>;
  };
  session: {
    cwd(): Promise<string>;
    id(): Promise<string>;
    info(): Promise<{ transcriptPath: string; platform?: string }>;
  };
  ui: {
    log(text: string): unknown;
    open(pane: { id: string; title: string; rows: number; closeOnEscape: true }): Promise<unknown>;
    invalidate(event: "ui.render"): unknown;
    resolve(event: unknown): Elements;
  };
}

export interface Elements {
  Box: Element;
  Text: Element;
}

export interface ModToolUse {
  tool: string;
  tool_use_id: string;
  agentId?: string;
}

export interface Drawing {
  props: { bodyColumns: number; hasSurvey?: boolean };
}

export interface HookResult {
  allow?: true;
  ask?: string;
  deny?: string;
  block?: string;
  preventContinuation?: true;
  stopReason?: string;
  updatedInput?: object;
  additionalContext?: string[];
}

type Next<Event, Result> = (event: Event) => Promise<Result>;
type Hook<Event, Result> = ($: Engine, event: Event, next: Next<Event, Result>) => Result | Promise<Result>;

interface Registration<Event, Result> {
  catch(
    handler: ($: Engine, event: Event, next: Next<Event, Result> & { error: { message?: string } }) => unknown,
  ): void;
}

export interface On {
  <Event, Result = unknown>(name: string, hook: Hook<Event, Result>): Registration<Event, Result>;
  <Event, Result = unknown>(name: string, matcher: object, hook: Hook<Event, Result>): Registration<Event, Result>;
}
