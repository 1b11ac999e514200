import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { wideNetwork, workerScript } from "../bench/node-worker.mjs";
import { compileWorker } from "../build/wasm.mjs";
import { KERNELS, limitTo } from "./support/kernels.mjs";
import { buttonOf, movesOf, openRound } from "./support/round";
import { expect, test } from "./support/test";
import { openWorker } from "./support/worker.mjs";

const depth = 8;
const nodes = 20_000;
const middleGame = "1pp2pp1/1p4p1/1p1ppp2/2p3pp/2P1P3/1P1P1PPP/1P2P1P1/1PP2PP1 w - - 0 1";

function native(...args: string[]) {
  return promisify(execFile)("go", ["run", "../cmd/breakthrough", ...args]);
}

function nativeMove() {
  const engine = native("uci");
  engine.child.stdin?.write(`position fen ${middleGame}\ngo nodes ${nodes}\n`);
  engine.child.stdout?.on("data", (text) => String(text).includes("bestmove") && engine.child.stdin?.end());
  return engine.then(({ stdout }) => stdout.match(/bestmove (\w+)/)?.[1]);
}

let expected: { nodes: number; move: string | undefined };
let measuringProgram: Buffer;

test.beforeAll(async () => {
  measuringProgram = await compileWorker({ measuring: true });
  const { stdout } = await native("bench", "--depth", String(depth));
  expected = { nodes: Number(stdout.match(/^nodes (\d+)/)?.[1]), move: await nativeMove() };
});

for (const kernel of KERNELS) {
  test(`the worker's ${kernel} kernel searches exactly as the native engine does`, async ({ page, context }) => {
    const script = workerScript(".site");
    await context.route(`**/${script}`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: limitTo(kernel) + (await response.text()) });
    });
    await context.route("**/worker-*.wasm", (route) =>
      route.fulfill({ body: measuringProgram, contentType: "application/wasm" }),
    );
    await page.goto("");
    const request = await openWorker(page, script);
    await request("wide.load", {}, wideNetwork(".site"));
    const search = await request("measure.search", { start: middleGame, nodes });
    expect(search.reply).toMatchObject({ kernel, nodes, moves: [expected.move] });
    expect((await request("measure.bench", { depth })).reply.nodes).toBe(expected.nodes);
  });
}

test("the shipped worker has no requests for measuring", async ({ page }) => {
  await page.goto("");
  const request = await openWorker(page, workerScript(".site"));
  await expect(request("measure.bench", { depth })).rejects.toThrow("measure.bench");
});

test("a reply and a hint come without the wide network, and with one copy of the narrow one", async ({
  page,
  context,
  board,
}) => {
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(request.url().replace(/.*\/|-\w+\.bin$/g, "")));
  await openRound(page);
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2);
  await buttonOf(page, "Hint").click();
  await expect(page.locator(".advice > p:not(.soft)")).toBeVisible();
  expect(fetched).toContain("network");
  expect(fetched).not.toContain("wide");
  const narrow = readFileSync("../internal/engine/nnue/narrow.nnue");
  expect(measuringProgram.includes(narrow.subarray(1000, 1032))).toBe(false);
});
