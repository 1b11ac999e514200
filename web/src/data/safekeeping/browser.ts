// How this browser treats a site's storage.

/** No feature gives WebKit's policies away. Every browser on iOS is WebKit, and an iPad passes for a Mac. */
export function isWebKit(): boolean {
  const agent = navigator.userAgent;
  if (/iPhone|iPad|iPod/.test(agent)) return true;
  return /Macintosh.*AppleWebKit\//.test(agent) && !/Chrom(e|ium)\//.test(agent);
}

export function isInstalled(): boolean {
  if ("standalone" in navigator && navigator.standalone === true) return true;
  return matchMedia("(display-mode: standalone)").matches;
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Firefox passes the question on to the player, so ask only at a moment that explains it. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
