/** Tickets that wait for each other, each cycle as the ids along it. Every knot of them yields at least one. */
export function findCycles(blockers: Map<string, string[]>): string[][] {
  const cycles: string[][] = [];
  const seen = new Set<string>();
  for (const first of blockers.keys()) {
    // A stack of its own, since a chain of tickets may be longer than the call stack.
    const path: { id: string; left: string[] }[] = [];
    const depths = new Map<string, number>();
    const enter = (id: string) => {
      const depth = depths.get(id);
      if (depth !== undefined) cycles.push(path.slice(depth).map((step) => step.id));
      if (seen.has(id)) return;
      seen.add(id);
      depths.set(id, path.push({ id, left: [...new Set(blockers.get(id))] }) - 1);
    };
    enter(first);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.left.pop();
      if (next !== undefined) enter(next);
      else depths.delete(path.pop()?.id ?? "");
    }
  }
  return cycles;
}
