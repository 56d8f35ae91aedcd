export { guard as guardBash } from "../guard/guard.ts";
