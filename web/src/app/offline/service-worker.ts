// Keeps one whole version of the site in a cache, and answers from it.
//
// A version takes over as soon as all of its files are stored, so the next load always gets it.
// That is safe for pages that are still open: assets are named after their content, and earlier
// caches stay until no page can need them.

/** Filled in by build/offline.mjs. `files` maps each path but those of `pages` to its integrity hash. */
declare const RELEASE: { version: string; pages: string[]; files: Record<string, string> };

// TypeScript cannot have the types of both a page and a service worker in one project.
interface WorkerEvent extends Event {
  request: Request;
  source: { postMessage(message: unknown): void };
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  location: Location;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Array<{ url: string }>>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
// Copies of the game at other paths share the origin's caches.
const PREFIX = `breakthrough ${scope} `;
const CACHE = PREFIX + RELEASE.version;
/** Of the languages, only this one is stored. */
const LANGUAGE = self.location.search.slice(1) || "en";

function isWanted(path: string): boolean {
  return !path.startsWith("assets/words.") || path.startsWith(`assets/words.${LANGUAGE}.`);
}

/** Some hosts redirect pt-BR.html to pt-BR, or to pt-br. */
function plainName(page: string): string {
  return page.toLowerCase().replace(/\.html$/, "");
}

/** The one stored page answers for every language's, since its script shows whichever language is wanted. */
function isPage(path: string): boolean {
  return path === "" || RELEASE.pages.map(plainName).includes(plainName(path));
}

function isAsset(url: string): boolean {
  return url.startsWith(`${scope}assets/`);
}

/** Finds a file of this version, or an asset of any. */
function stored(url: string): Promise<Response | undefined> {
  if (isAsset(url)) return caches.match(url, { ignoreVary: true });
  return caches.match(url, { ignoreVary: true, cacheName: CACHE });
}

/** The hash refuses a file that is cut off or from another version, also if the browser's own cache holds it. */
async function fetchFile(url: string, integrity: string): Promise<Response> {
  return fetch(url, { integrity, priority: "low" }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** Some hosts add to HTML, so the page is known by its version and its end instead of a hash. */
async function fetchPage(): Promise<Response> {
  const response = await fetch(LANGUAGE === "en" ? PAGE : `${scope}${LANGUAGE}.html`, { cache: "reload" });
  const text = await response.text();
  if (!response.ok || !text.includes(RELEASE.version) || !text.includes("</html>")) {
    throw new Error("the page is cut off, or from another version");
  }
  // A fresh response forgets any redirect, which a navigation would refuse.
  return new Response(text, { headers: response.headers });
}

/** Stores whatever is missing, one file at a time to leave the connection to the player. */
async function download({ newPage = false } = {}): Promise<void> {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  for (const [path, integrity] of Object.entries(RELEASE.files)) {
    const url = scope + path;
    if (!isWanted(path) || present.has(url)) continue;
    const unchanged = await stored(url);
    await cache.put(url, unchanged ?? (await fetchFile(url, integrity)));
  }
  // The page comes last, so that a cache that has a page is whole.
  if (newPage || !present.has(PAGE)) await cache.put(PAGE, await fetchPage());
}

/** Runs when a page of this version has opened. If no other page is open, nothing needs the other versions. */
async function deleteOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  const { installing, waiting } = self.registration;
  if (pages.length === 1 && !installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request: Request, url: string): Promise<Response> {
  return (await stored(url).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("install", (event) =>
  event.waitUntil(download({ newPage: true }).then(() => self.skipWaiting())),
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length);
  if (isPage(path)) event.respondWith(answer(event.request, PAGE));
  else if (isAsset(url) || path in RELEASE.files) event.respondWith(answer(event.request, url));
});

// A page sends its version and gets this one's. Downloading again mends a cache that the browser has emptied.
self.addEventListener("message", (event) => {
  if (event.data === "take over") {
    event.waitUntil(self.skipWaiting());
    return;
  }
  event.source.postMessage(RELEASE.version);
  if (event.data === RELEASE.version) event.waitUntil(deleteOtherVersions().then(() => download()));
});

export {};
