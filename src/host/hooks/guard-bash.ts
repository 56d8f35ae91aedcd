export { guard as guardBash } from "./guard.ts";
