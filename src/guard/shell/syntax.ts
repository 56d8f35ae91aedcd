// The one place that knows which parser reads the shell.
export type * from "unbash";
export { forEachChild, parse } from "unbash";
