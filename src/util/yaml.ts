import { type Document, isMap, isScalar, LineCounter, parseDocument } from "yaml";
import { en } from "zod/locales";
import * as z from "zod/mini";
import { BadInput } from "./errors.ts";

z.config(en());

const SYNTAX_REMEDY =
  "fix that line: indent with spaces, and quote a value that holds `: ` or ` #`, or starts with `*`.";
/** YAML reads a value that starts with `*`, such as a glob, as an alias. */
const BEFORE_ALIAS = /[\s[]\*/;

/** Parses and checks YAML. Errors name `label` and the line, counting the first as `firstLine`. */
export function parseYaml<T>(text: string, schema: z.ZodMiniType<T>, label: string, firstLine = 1): T {
  const source = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const problem = (offset: number, reason: string, remedy: string) =>
    new BadInput(`${label}:${lineCounter.linePos(offset).line + firstLine - 1}: ${reason}.`, remedy);

  const [syntax] = document.errors;
  if (syntax) throw problem(syntax.pos[0], syntax.message, SYNTAX_REMEDY);
  let data: unknown;
  try {
    // A key with nothing after it, as when its children are commented out, counts as left out.
    data = document.toJS({ reviver: (_, value) => value ?? undefined });
  } catch (error) {
    throw problem(source.search(BEFORE_ALIAS) + 1, (error as Error).message, SYNTAX_REMEDY);
  }
  const result = z.safeParse(schema, data ?? {}, { reportInput: true });
  if (result.success) return result.data;

  const { issues } = result.error;
  // A misspelt key also makes the right one missing, and the spelling is the more useful to report.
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

/** Where the key at `path` is written, or else the nearest of its parents. */
function keyOffset(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parentPath = path.slice(0, -1);
  const parent = document.getIn(parentPath, true);
  const keys = isMap(parent) ? parent.items.map(({ key }) => key).filter(isScalar) : [];
  const key = keys.find(({ value }) => value === path.at(-1));
  return key?.range?.[0] ?? keyOffset(document, parentPath);
}

/** The parts of a zod schema that lead to the schemas inside it. */
type SchemaNode = { def: { innerType?: SchemaNode; element?: SchemaNode; shape?: Record<PropertyKey, SchemaNode> } };

/** Looks through wrappers such as `optional`. */
const unwrap = (node?: SchemaNode): SchemaNode | undefined => (node?.def.innerType ? unwrap(node.def.innerType) : node);

function knownKeys(schema: z.ZodMiniType, path: PropertyKey[]): string {
  let node = unwrap(schema as SchemaNode);
  for (const key of path) node = unwrap(node?.def.element ?? node?.def.shape?.[key]);
  return Object.keys(node?.def.shape ?? {}).join(", ");
}
