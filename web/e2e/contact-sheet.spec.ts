// `make contact-sheet` photographs every scene on two phones and a desktop, light and dark, into build/scenes.
import { allScenes, settle } from "./support/scenes";
import { test } from "./support/test";

const SHOTS = [
  { width: 375, height: 553, colorScheme: "light", scale: 1 },
  { width: 390, height: 664, colorScheme: "dark", scale: 1 },
  { width: 1280, height: 800, colorScheme: "light", scale: 0.62 },
  { width: 1280, height: 800, colorScheme: "dark", scale: 0.62 },
] as const;

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });
test.describe.configure({ mode: "parallel", timeout: 180_000 });

function sheetOf(images: string[]): string {
  return `<body style="margin:0;background:#3a4257;display:flex;gap:12px;padding:12px;align-items:start">
    ${images[0]}${images[1]}<div style="display:grid;gap:12px">${images[2]}${images[3]}</div>`;
}

for (const { name, open } of process.env.CONTACT_SHEET ? await allScenes() : []) {
  test(name, async ({ page, context }) => {
    await open(page);
    const images: string[] = [];
    for (const { width, height, colorScheme, scale } of SHOTS) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await settle(page);
      const picture = await page.screenshot();
      images.push(`<img width="${width * scale}" src="data:image/png;base64,${picture.toString("base64")}">`);
    }
    const sheet = await context.newPage();
    await sheet.setViewportSize({ width: 1608, height: 1028 });
    await sheet.setContent(sheetOf(images));
    await sheet.screenshot({ path: `../build/scenes/${name.replace(/\W+/g, "-")}.png` });
  });
}
