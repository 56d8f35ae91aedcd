import { isMap, isScalar, LineCounter, parseDocument } from "yaml";
import { en } from "zod/locales";
import * as z from "zod/mini";
import { BadInput } from "./errors.ts";

z.config(en());

/** Parses and checks YAML. Errors name `label` and the line, counting the first as `firstLine`. */
export function parseYaml<T>(text: string, schema: z.ZodMiniType<T>, label: string, firstLine = 1): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "), {
    lineCounter,
    prettyErrors: false,
  });
  const problem = (offset: number, reason: string, remedy: string) =>
    new BadInput(`${label}:${lineCounter.linePos(offset).line + firstLine - 1}: ${reason}.`, remedy);
  const requote = "fix that line: indent with spaces, and quote a value that holds `: ` or ` #`, or starts with `*`.";

  const [syntax] = document.errors;
  if (syntax) throw problem(syntax.pos[0], syntax.message, requote);
  let data: unknown;
  try {
    // A key with nothing after it, as when its children are commented out, counts as left out.
    data = document.toJS({ reviver: (_, value) => value ?? undefined });
  } catch (error) {
    throw problem(Math.max(0, text.search(/[\s[]\*/) + 1), (error as Error).message, requote);
  }
  const result = z.safeParse(schema, data ?? {}, { reportInput: true });
  if (result.success) return result.data;

  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const offset = keyOffset(document, path);
  const key = path.length > 0 ? `\`${path.join(".")}\`` : "the file";
  if (issue.code === "unrecognized_keys") {
    throw problem(offset, `unknown key ${key}`, `remove it, or use one of: ${knownKeys(schema, issue.path)}.`);
  }
  if (issue.input === undefined) throw problem(offset, `${key} is missing`, `add ${key} to ${label}.`);
  throw problem(offset, `${key}: ${issue.message}`, "correct that value.");
}

function keyOffset(document: ReturnType<typeof parseDocument>, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent) && parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key;
  return (isScalar(key) ? key.range?.[0] : undefined) ?? keyOffset(document, path.slice(0, -1));
}

function knownKeys(schema: z.ZodMiniType, path: PropertyKey[]): string {
  type Node = { def: { innerType?: Node; element?: Node; shape?: Record<PropertyKey, Node> } };
  const unwrap = (node?: Node): Node | undefined => (node?.def.innerType ? unwrap(node.def.innerType) : node);
  const owner = path.reduce((node, key) => unwrap(node?.def.element ?? node?.def.shape?.[key]), unwrap(schema as Node));
  return Object.keys(owner?.def.shape ?? {}).join(", ");
}
