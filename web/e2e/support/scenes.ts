import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";

/** One screen in one state. Each file of e2e/scenes exports a list of them as `scenes`. */
export interface Scene {
  name: string;
  /** Gets there from a first visit, in English, on a phone with touch, and waits until it is drawn. */
  open(page: Page): Promise<void>;
}

const FOLDER = new URL("../scenes/", import.meta.url);

/** Every scene, named after its file, such as "play: a first visit". */
export async function allScenes(): Promise<Scene[]> {
  const all: Scene[] = [];
  for (const file of readdirSync(FOLDER)) {
    const { scenes } = await import(new URL(file, FOLDER).href);
    for (const { name, open } of scenes) all.push({ name: `${file.replace(".ts", "")}: ${name}`, open });
  }
  return all;
}

/** Waits until the font and the pictures have arrived, and nothing is loading. */
export async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true], .view-loading, .font-waits"));
  await page.evaluate(async () => {
    await document.fonts.ready;
    const eager = [...document.images].filter((image) => image.loading !== "lazy");
    await Promise.allSettled(eager.map((image) => image.decode()));
  });
}
