// Functions that run in the page, and list what is wrong with it as it stands.

/** Changes the browser's language, and waits for the page to follow. */
export async function speak(tag: string): Promise<void> {
  Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
  dispatchEvent(new Event("languagechange"));
  // A scene may have stopped the page's timers, so this waits by messages.
  const channel = new MessageChannel();
  do {
    await new Promise((done) => {
      channel.port1.onmessage = done;
      channel.port2.postMessage(0);
    });
  } while (document.documentElement.lang !== tag);
}

/** In the pseudo-language, the texts that still have Latin letters. Scenes write a player's own text in Cyrillic. */
export function untranslated(): string[] {
  const spoken = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt", "label"];
  // These are a backup's file name, positions, moves and squares, and the letters along a board's edge.
  const notation =
    /breakthrough-[-a-z\d]+\.jsonl|([pP1-8]+\/){7}[pP1-8]+( [wb])?|\b([a-h][1-8][-x]?)+\b|^a?b?c?d?e?f?g?h?$/g;
  const texts = new Set<string>();
  for (const element of document.querySelectorAll(
    "body *:not(script, style, noscript, textarea, option[lang], .brand *, .script-failure, .script-failure *)",
  )) {
    for (const name of spoken) texts.add(element.getAttribute(name) ?? "");
    for (const node of element.childNodes) if (node instanceof Text) texts.add(node.data.trim());
  }
  return [...texts].filter((text) => /[a-z]/i.test(text.replace(notation, "")));
}

/** The words that stick out of the screen, out of their button, or out of a box that hides them. A strip that scrolls may. */
export function cutOff(): string[] {
  function isCut(text: Text): boolean {
    const range = new Range();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    // A line's box is a little taller than its letters.
    const slack = 5;
    for (let holder = text.parentElement; holder !== document.body; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      if (style.overflowX === "auto" || style.clipPath !== "none") return false;
      if (style.overflowX === "visible" && !holder.matches(".button, .tool, .pill, .bubble, .card")) continue;
      const box = holder.getBoundingClientRect();
      if (words.left < box.left - 1 || words.right > box.right + 1) return true;
      // Words below a box that scrolls are only out of sight for now.
      if (style.overflowY === "auto") return false;
      if (words.bottom > box.bottom + slack) return true;
    }
    return words.left < -1 || words.right > document.documentElement.clientWidth + 1;
  }
  const found: string[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement;
    // A name that a user typed may be of any length, and may end in an ellipsis.
    if (!text.data.trim() || parent.closest("svg, option, textarea, .own-text") || !parent.checkVisibility()) continue;
    if (isCut(text)) found.push(`${[parent.localName, ...parent.classList].join(".")}: ${text.data.slice(0, 40)}`);
  }
  if (document.body.scrollWidth > document.documentElement.clientWidth) found.push("the page scrolls sideways");
  return found;
}

/** The parts of the stage that are not whole on the screen, or lie under something else. */
export function hiddenOnStage(): string[] {
  function isSeen(element: Element): boolean {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) return false;
    return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  }
  const parts = document.querySelectorAll(".stage :is(.bubble, .stage-status, .stage-actions > :is(a, button))");
  const drawn = [...parts].filter((part) => part.checkVisibility({ visibilityProperty: true }));
  return drawn.filter((part) => !isSeen(part)).map((part) => `${part.className}: ${part.textContent.slice(0, 40)}`);
}

/** The controls that scrolling cannot bring under a pointer. */
export function unusable(): string[] {
  function isUsable(control: Element): boolean {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest(".visually-hidden")) return true;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const [{ x, y, width, height }] = control.getClientRects();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    // A toast passes, and the rules' bar makes way for the round a frame later.
    return (control.closest("label") ?? control).contains(hit) || Boolean(hit?.closest(".toast, .round-bar"));
  }
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const controls = [...scope.querySelectorAll("button, a, select, input, summary")];
  const found = controls.filter((control) => !isUsable(control)).map((control) => control.outerHTML.slice(0, 200));
  scrollTo(0, 0);
  return found;
}
