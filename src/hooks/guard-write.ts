export { guard as guardWrite } from "../guard/guard.ts";
