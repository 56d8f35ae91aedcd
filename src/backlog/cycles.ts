/** Tickets that wait for each other, each cycle as the ids along it. Where cycles share tickets, at least one is found. */
export function findCycles(blockers: Map<string, string[]>): string[][] {
  const cycles: string[][] = [];
  const seen = new Set<string>();
  for (const first of blockers.keys()) {
    // A stack of its own, since a chain of tickets may be longer than the call stack.
    const path: { id: string; unvisited: string[] }[] = [];
    const depths = new Map<string, number>();
    const enter = (id: string) => {
      const depth = depths.get(id);
      if (depth !== undefined) cycles.push(path.slice(depth).map((step) => step.id));
      if (seen.has(id)) return;
      seen.add(id);
      depths.set(id, path.length);
      path.push({ id, unvisited: [...new Set(blockers.get(id))] });
    };
    enter(first);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.unvisited.pop();
      if (next === undefined) {
        path.pop();
        depths.delete(step.id);
      } else enter(next);
    }
  }
  return cycles;
}
