export { guard as guardWrite } from "./guard.ts";
