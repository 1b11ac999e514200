import type { Locator, Page } from "@playwright/test";

export type Input = "mouse" | "drag" | "touch" | "keyboard";

/** Drives a board through its accessible names, as a player would. */
export class BoardDriver {
  readonly grid: Locator;

  constructor(
    private readonly page: Page,
    name = "Board",
  ) {
    // getByRole would work out every role on the page for each tap.
    this.grid = page.locator(`[role=grid][aria-label="${name}"]`);
  }

  square(name: string) {
    return this.grid.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  /** The squares whose names include a fact, such as "Blue piece" or "legal move", sorted. */
  async squaresWith(fact: string) {
    const names = await this.grid
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label") ?? ""));
    return names
      .filter((name) => name.split(", ").includes(fact))
      .map((name) => name.slice(0, 2))
      .sort();
  }

  /** Scrolls a square into view and returns its middle. */
  centre(name: string) {
    return this.square(name).evaluate((cell) => {
      cell.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** Taps a square. "touch" needs `test.use(phone)`. */
  async tap(name: string, input: Input = "mouse") {
    if (input === "keyboard") {
      await this.walkTo(name);
      return this.page.keyboard.press("Enter");
    }
    const { x, y } = await this.centre(name);
    await (input === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Tries moves such as "a2a3 h7h6", without waiting for anything between them. */
  async play(moves: string, input: Input = "mouse") {
    for (const move of moves.split(" ")) {
      const [from, to] = [move.slice(0, 2), move.slice(-2)];
      if (input === "drag") {
        await this.drag(from, to);
      } else {
        await this.tap(from, input);
        await this.tap(to, input);
      }
    }
  }

  private async drag(from: string, to: string) {
    const start = await this.centre(from);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    const end = await this.centre(to);
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** Brings the focus to a square with the arrow keys. */
  private async walkTo(name: string) {
    const [from, to] = await this.grid.evaluate((grid, target) => {
      const cells = [...grid.querySelectorAll<HTMLElement>("[role=gridcell]")];
      const current = cells.findIndex((cell) => cell.tabIndex === 0);
      cells[current].focus();
      return [current, cells.findIndex((cell) => cell.getAttribute("aria-label")?.startsWith(target))];
    }, name);
    const across = (to % 8) - (from % 8);
    const down = (to >> 3) - (from >> 3);
    for (let i = 0; i < Math.abs(across); i++) await this.page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
    for (let i = 0; i < Math.abs(down); i++) await this.page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  }
}
