// The things that the soak does. None waits for its effect, so that they overtake each other as a player's do.
import type { Page } from "@playwright/test";
import { legalMoves, type Position } from "./replay";
import type { Sight } from "./sight";

export interface Scene {
  page: Page;
  sight: Sight;
  position: Position | undefined;
  pick<Item>(items: readonly Item[]): Item;
}

export interface Step {
  name: string;
  /** How often it is taken on the round's view, and on the others. */
  weights: [number, number];
  /** The step is given one of the elements that match, and is skipped if there is none. */
  aim: string;
  /** Returns a few words for the trail. */
  take(scene: Scene): Promise<unknown>;
}

const GRID = "#app [role=grid]";
const CONTROLS = ":is(#app, #toasts) :is(button, a, summary, label:has([type=radio], [type=checkbox]))";
const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Home End Enter Enter Space Escape Tab Shift+Tab".split(" ");
const SCREENS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1024, height: 700 },
];

function pointOf({ names, target }: Sight, square: string): [number, number] {
  const index = names.findIndex((name) => name.startsWith(square));
  return [target.x + (((index % 8) + 0.5) * target.width) / 8, target.y + (((index >> 3) + 0.5) * target.height) / 8];
}

const anySquare = ({ sight, pick }: Scene) => pick(sight.names).slice(0, 2);

/** Mostly a legal move, and often of a foremost piece, so that rounds come to an end. */
function someMove(scene: Scene) {
  const { position, pick } = scene;
  const legal = position ? legalMoves(position) : [];
  const advance = (move: string) => (position.turn === "Blue" ? 1 : -1) * Number(move[1]);
  const foremost = legal.filter((move) => advance(move) === Math.max(...legal.map(advance)));
  const move = pick(pick([legal, foremost, foremost, foremost, foremost, []]));
  return move ? [move.slice(0, 2), move.slice(3)] : [anySquare(scene), anySquare(scene)];
}

async function tap(scene: Scene, squares: string[]) {
  const { page, sight, pick } = scene;
  const finger = pick([true, false]);
  for (const square of squares) {
    await (finger ? page.touchscreen.tap(...pointOf(sight, square)) : page.mouse.click(...pointOf(sight, square)));
  }
  return `${squares} by ${finger ? "touch" : "mouse"}`;
}

async function drag(scene: Scene) {
  const { page, sight, pick } = scene;
  const [from, to] = someMove(scene);
  const twist = pick(["off the board", "with a key", "", "", "", ""]);
  await Promise.all([page.mouse.move(...pointOf(sight, from)), page.mouse.down()]);
  await (twist === "off the board" ? page.mouse.move(1, 1) : page.mouse.move(...pointOf(sight, to)));
  const key = twist === "with a key" ? await pressKey(scene) : "";
  await page.mouse.up();
  return `${from},${to} ${twist} ${key}`;
}

async function pressKey({ page, pick }: Scene) {
  const key = pick(KEYS);
  await page.keyboard.press(key);
  return key;
}

async function click({ page, sight: { target } }: Scene) {
  await page.mouse.click(target.x + target.width / 2, target.y + target.height / 2);
  return target.text;
}

async function changeScreen({ page, pick }: Scene) {
  const reducedMotion = pick(["reduce", "reduce", "no-preference"] as const);
  const screen = pick(SCREENS);
  await Promise.all([page.emulateMedia({ reducedMotion }), page.setViewportSize(screen)]);
  return `${screen.width} px, ${reducedMotion}`;
}

/** These views are too many links away for chance to find them often. */
async function goAnywhere({ page, pick }: Scene) {
  const address = pick(["#/insights", "#/worksheet", "#/drills", "#/puzzles/sprint", "#/analysis/round", "#/review"]);
  await page.evaluate((hash) => location.assign(hash), address);
  return address;
}

export const RELOAD: Step = {
  name: "reload",
  weights: [1, 1],
  aim: "body",
  take: ({ page }) => page.reload().then(() => ""),
};

export const STEPS: Step[] = [
  { name: "move", weights: [26, 12], aim: GRID, take: (scene) => tap(scene, someMove(scene)) },
  { name: "drag", weights: [22, 12], aim: GRID, take: drag },
  { name: "tap", weights: [8, 5], aim: GRID, take: (scene) => tap(scene, [anySquare(scene)]) },
  { name: "key", weights: [18, 18], aim: "body", take: pressKey },
  {
    name: "undo or redo",
    weights: [5, 0],
    aim: ".play button:has(.lucide-undo-2, .lucide-redo-2)",
    take: click,
  },
  { name: "in a sheet", weights: [10, 4], aim: "dialog[open] :is(button, a, label:has(input))", take: click },
  { name: "mode", weights: [3, 0], aim: ".play .stage-status label:has(input), #opponent", take: click },
  { name: "control", weights: [8, 36], aim: `${CONTROLS}:not(.move, .tree-move)`, take: click },
  { name: "listed move", weights: [1, 5], aim: "button.move, .tree-move", take: click },
  {
    name: "after a round",
    weights: [8, 0],
    aim: ".play:has([data-winner]) .stage-actions > .button",
    take: click,
  },
  { name: "view", weights: [2, 3], aim: "#nav a", take: click },
  { name: "any address", weights: [1, 0.6], aim: "body", take: goAnywhere },
  { name: "to the round", weights: [0, 5], aim: '#nav a[href="#/"]', take: click },
  { name: "screen", weights: [0.5, 0.5], aim: "body", take: changeScreen },
];
