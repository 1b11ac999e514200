import type { Locator, Page } from "@playwright/test";
import { expect } from "./test";

/** Runs in the page. Says why an element can't be seen whole without scrolling, if it can't. */
function whyUnseen(element: Element): string[] {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const name = element.ariaLabel ?? element.textContent.slice(0, 30);
  if (width < 8 || height < 8) return [`${name} is not drawn`];
  if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
    return [`${name} is off the screen, from ${top} to ${bottom}`];
  }
  // What takes no taps may still hide something.
  const seeAll = new CSSStyleSheet();
  seeAll.replaceSync(".engine-download { pointer-events: auto }");
  document.adoptedStyleSheets = [seeAll];
  const hits = [top + 3, top + height / 2, bottom - 3].map((y) => document.elementFromPoint(left + width / 2, y));
  document.adoptedStyleSheets = [];
  const cover = hits.find((hit) => !element.contains(hit));
  return cover === undefined ? [] : [`${name} is hidden by ${cover?.className}`];
}

/** Checks that each of the parts is whole on the screen and under nothing, as the page is scrolled now. */
export async function expectInView(page: Page, parts: Locator[], scene: string): Promise<void> {
  const { width, height } = page.viewportSize();
  const unseen = async (): Promise<string[]> =>
    (await Promise.all(parts.map((part) => part.evaluate(whyUnseen)))).flat();
  await expect.poll(unseen, { message: `${scene} at ${width}×${height}`, timeout: 3000 }).toEqual([]);
}
