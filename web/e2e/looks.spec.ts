import type { Page } from "@playwright/test";
import { downloadBy, importFile, openGames } from "./support/games";
import { fromMore, inSettings, openRound, radioOf } from "./support/round";
import { expect, expectAccessible, test } from "./support/test";

type Colour = number[];

function contrast(...pair: [Colour, Colour]): number {
  const [dark, light] = pair
    .map((colour) =>
      colour.map((part) => part / 255).map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)),
    )
    .map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b)
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** What the browser paints for the board in Play: colours, and each side's piece as its outline's colour and its shape. */
function readPaint(page: Page) {
  return page.evaluate(async () => {
    const SIZE = 100;
    const canvas = new OffscreenCanvas(SIZE, SIZE).getContext("2d", { willReadFrequently: true });
    const styleOf = (selector: string) => getComputedStyle(document.querySelector(`.stage-board ${selector}`));
    const token = (name: string): string => styleOf(".board").getPropertyValue(name);
    const blend = (...layers: string[]): number[] => {
      for (const layer of layers) Object.assign(canvas, { fillStyle: layer.trim() }).fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    };
    const piece = async (side: string) => {
      const image = Object.assign(new Image(), {
        src: JSON.parse(styleOf(`.piece.${side}`).backgroundImage.slice(4, -1)),
      });
      await image.decode();
      canvas.clearRect(0, 0, SIZE, SIZE);
      canvas.drawImage(image, 0, 0, SIZE, SIZE);
      const { data } = canvas.getImageData(0, 0, SIZE, SIZE);
      const shape = Array.from({ length: SIZE * SIZE }, (_, at) => data[4 * at + 3] === 255);
      const edge = shape.flatMap((inside, at) => (inside && !(shape[at - 1] && shape[at + 1]) ? [at] : []));
      const mean = (part: number): number => edge.reduce((sum, at) => sum + data[4 * at + part], 0) / edge.length;
      return { shape: shape.map(Number).join(""), outline: [mean(0), mean(1), mean(2)] };
    };
    const squares = ["a4", "a5"].map((name) => styleOf(`[data-square=${name}]`).backgroundColor);
    return {
      squares: squares.map((square) => blend(square)),
      washed: squares.flatMap((square) => ["--last-move", "--choice-wash"].map((wash) => blend(square, token(wash)))),
      label: blend(styleOf(".board-coordinates").color),
      marks: [blend(token("--choice")), blend(token("--last-move-edge"))],
      pieces: [await piece("blue"), await piece("red")],
    };
  });
}

test("contrast holds for every board, set and theme, and Blue and Red differ in shape", async ({ page }) => {
  await openRound(page);
  await fromMore(page, "Settings");
  const choices = (name: string) => page.getByRole("group", { name, exact: true }).getByRole("radio");
  await expect(choices("Board")).toHaveCount(5);
  await expect(choices("Pieces")).toHaveCount(3);
  const [boards, shapes] = [new Set<string>(), new Set<string>()];
  const pick = (radio: HTMLElement): void => radio.click();
  const [squareChoices, pieceChoices] = [
    await choices("Board").elementHandles(),
    await choices("Pieces").elementHandles(),
  ];
  for (const theme of ["Light", "Dark"]) {
    await radioOf(page, theme).check();
    await expectAccessible(page, "dialog");
    for (const [boardIndex, board] of squareChoices.entries()) {
      await board.evaluate(pick);
      for (const [setIndex, set] of pieceChoices.entries()) {
        await set.evaluate(pick);
        const { squares, washed, label, marks, pieces } = await readPaint(page);
        const least = (colours: Colour[], grounds: Colour[]): number =>
          Math.min(...colours.flatMap((colour) => grounds.map((ground) => contrast(colour, ground))));
        const pair = `${theme}, board ${boardIndex}, set ${setIndex}`;
        expect.soft(least([label], [...squares, ...washed]), pair).toBeGreaterThanOrEqual(4.5);
        expect.soft(least(marks, squares), pair).toBeGreaterThanOrEqual(3);
        expect
          .soft(
            least(
              pieces.map(({ outline }) => outline),
              [...squares, ...washed],
            ),
            pair,
          )
          .toBeGreaterThanOrEqual(3);
        const [blue, red] = pieces.map(({ shape }) => [...shape].map(Number));
        const apart = blue.filter((inside, at) => inside !== red[at]).length;
        expect.soft(apart / blue.filter((inside, at) => inside || red[at]).length, pair).toBeGreaterThan(0.1);
        boards.add(String(squares));
        for (const { shape } of pieces) shapes.add(shape);
      }
    }
  }
  expect([boards.size, shapes.size]).toEqual([10, 6]);
});

/** The looks as the guide's first diagram and the page around it have them. */
function looksOfGuide(page: Page) {
  return page.evaluate(() => {
    const styleOf = (selector: string) => getComputedStyle(document.querySelector(selector));
    return {
      page: styleOf("html").backgroundColor,
      square: styleOf(".diagram").backgroundColor,
      piece: styleOf(".diagram .piece.red").backgroundImage,
      coordinates: styleOf(".diagram text").display,
    };
  });
}

test("looks reach every board, are there before any script has loaded, and travel in a backup", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openRound(page);
  const usual = await looksOfGuide(page);
  await inSettings(page, async (sheet) => {
    for (const name of ["Meadow", "Animals", "Light"]) await radioOf(page, name).check();
    await sheet.getByLabel("Coordinates").uncheck();
  });
  const chosen = await looksOfGuide(page);
  for (const part of Object.keys(usual)) expect(chosen[part]).not.toEqual(usual[part]);

  await page.goto("#/analysis");
  const analysis = page.getByRole("grid", { name: "Analysis board" });
  await expect(analysis.locator("[data-square=a4]")).toHaveCSS("background-color", chosen.square);
  await expect(analysis.locator(".piece.red").first()).toHaveCSS("background-image", chosen.piece);
  await expect(page.locator("#app .board-coordinates")).toBeHidden();
  await page.goto("#/progress");
  const backup = await downloadBy(page, "Export everything");

  await page.route(/\.(js|wasm)$/, (route) => route.abort());
  await page.goto("");
  expect(await looksOfGuide(page)).toEqual(chosen);

  const elsewhere = await browser.newPage({ baseURL, colorScheme: "dark", serviceWorkers: "block" });
  await openGames(elsewhere);
  await importFile(elsewhere, backup, /settings/);
  await elsewhere.goto("#/");
  await expect.poll(() => looksOfGuide(elsewhere)).toEqual(chosen);
  await elsewhere.close();
});
