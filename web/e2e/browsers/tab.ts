import { expect } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

/** The little that the tests need of a browser. */
export interface Browser {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  evaluate<Result>(run: (...args: string[]) => Result, ...args: string[]): Promise<Result>;
  /** Presses the mouse at one point and lets go at another. */
  drag(from: Point, to: Point): Promise<unknown>;
  press(key: "ArrowUp" | "Enter"): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  /** Uncaught errors, and errors on the console. */
  errors(): Promise<string[]>;
  quit(): Promise<unknown>;
}

function middleOf(selector: string, text: string) {
  const target = [...document.querySelectorAll(selector)].find(
    (each) => each.textContent.trim().startsWith(text) && each.getClientRects().length > 0,
  );
  if (!target) return null;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Acts as a player would, waiting for whatever it needs to appear. */
export class Tab {
  constructor(readonly browser: Browser) {}

  /** Expects something of the text that is shown in all the elements that match. */
  expectText(selector: string) {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count.
    const read = (all: string) => [...document.querySelectorAll<HTMLElement>(all)].map((each) => each.innerText).join();
    return expect.poll(() => this.browser.evaluate(read, selector), { message: selector });
  }

  async find(selector: string, text = "") {
    const look = () => this.browser.evaluate(middleOf, selector, text);
    await expect.poll(look, { message: `${selector} ${text}` }).not.toBeNull();
    return look();
  }

  async click(selector: string, text = "") {
    const point = await this.find(selector, text);
    await this.browser.drag(point, point);
  }

  /** Plays moves such as "a2a3 h7h6". */
  async play(moves: string, input: "mouse" | "drag", board = "Board") {
    const square = (name: string) => `[role=grid][aria-label="${board}"] [aria-label^="${name},"]`;
    for (const move of moves.split(" ")) {
      const [from, to] = [square(move.slice(0, 2)), square(move.slice(2))];
      if (input === "drag") await this.browser.drag(await this.find(from), await this.find(to));
      else for (const each of [from, to]) await this.click(each);
    }
  }
}
