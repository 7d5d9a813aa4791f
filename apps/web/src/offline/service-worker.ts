import { clientsClaim } from "workbox-core";
import { addPlugins, matchPrecache, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** Filled in by scripts/precache.ts. */
declare const PRECACHE: PrecacheEntry[];
declare const self: { skipWaiting(): Promise<void> };

function storedPage({ request }: { request: Request }): Promise<Response | undefined> {
  return matchPrecache(new URL(request.url).pathname.replace(/\/?(index\.html)?$/, "/"));
}

// Pages come from the network while there is one, so the first visit after a deployment gets the new model.
registerRoute(
  new NavigationRoute(
    new NetworkOnly({ networkTimeoutSeconds: 3, plugins: [{ handlerDidError: storedPage }] }),
  ),
);

// Turbopack configures a Web Worker through its URL's fragment. A stored response would replace that URL
// with its own, and a copy has none.
addPlugins([
  {
    handlerWillRespond: async ({ request, response }) =>
      request.destination === "worker" ? new Response(response.body, response) : response,
  },
]);
precacheAndRoute(PRECACHE);

void self.skipWaiting();
clientsClaim();
