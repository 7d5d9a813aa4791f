export { normalizeBasePath } from "./base-path.ts";
export { contentSecurityPolicy } from "./policy.ts";
export { type RunningSite, serveSite } from "./serve.ts";
