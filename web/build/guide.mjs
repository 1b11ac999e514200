import { drawDiagram, squaresOf } from "./diagram.mjs";
import { runTool } from "./wasm.mjs";

/** @typedef {import("./catalogue.mjs").Words} Words */

/**
 * An exercise as tools/exercises prints it. Its words are the IDs of messages.
 * @typedef {Record<"id" | "fen" | "title" | "task" | "blue" | "red", string>
 *   & {idea: string[], marked?: string, markedAs?: string}} Exercise
 */

/** @param {...number} ranks @returns {string} */
function rows(...ranks) {
  return ranks.flatMap((rank) => [..."abcdefgh"].map((file) => file + rank)).join(" ");
}

/** @type {Record<string, import("./diagram.mjs").Diagram>} */
const pictures = {
  start: {
    blue: rows(1, 2),
    red: rows(7, 8),
    label: "guide.text.diagram.start",
  },
  example: {
    corner: "b5",
    size: 4,
    blue: "c3",
    red: "d4",
    selected: "c3",
    moves: { b4: "step", c4: "step", d4: "capture" },
    label: "guide.text.diagram.example",
  },
};

/**
 * An exercise's speaker, its picture and the room for its buttons, which src/views/guide/live.tsx brings to life.
 * @param {Words} words
 * @param {Exercise} exercise
 * @returns {string}
 */
function drawBoard(words, { id, fen, title, task, blue, red, marked, markedAs }) {
  /** @param {string} list @returns {string} */
  const listed = (list) => squaresOf(list).join(", ");
  const label = [
    words.html("exercise.pieces", { side: "blue", squares: listed(blue) }),
    words.html("exercise.pieces", { side: "red", squares: listed(red) }),
    ...(marked ? [words.html("guide.text.diagram.marked", { squares: listed(marked) })] : []),
  ].join(" ");
  const name = words.html("guide.text.board", { title: words.say(title) });
  const data = Object.entries({ id, fen, name, marked, "marked-as": markedAs }).filter(([, value]) => value);
  return `<div class="try" ${data.map(([key, value]) => `data-${key}="${value}"`).join(" ")}>
<div class="try-speaker"><p>${words.html(task)}</p></div>
<div class="try-board">${drawDiagram({ blue, red, marked, label })}</div><div class="try-panel button-row"></div></div>`;
}

/** @param {Words} words @param {Exercise[]} exercises @returns {string} */
function drawArticles(words, exercises) {
  const articles = exercises.map((exercise, index) => {
    const number = words.html("guide.text.rule-number", { number: index + 1, count: exercises.length });
    return `<article class="exercise card stack" id="rule-${exercise.id}">
<h4><small class="pill toned-blue">${number}</small> ${words.html(exercise.title)}</h4>
${exercise.idea.map((paragraph) => `<p>${words.html(paragraph)}</p>`).join("\n")}
${drawBoard(words, exercise)}
</article>`;
  });
  return articles.join("\n");
}

/** @returns {Promise<Exercise[]>} */
export async function guideExercises() {
  return JSON.parse(await runTool("exercises"));
}

/**
 * The parts that the guide's HTML inserts: `diagram-NAME` and `rule-articles`.
 * @param {Words} words
 * @param {Exercise[]} exercises
 * @returns {Record<string, string>}
 */
export function guideParts(words, exercises) {
  return Object.fromEntries([
    ...Object.entries(pictures).map(([name, picture]) => [
      `diagram-${name}`,
      drawDiagram({ ...picture, label: words.html(picture.label) }),
    ]),
    ["rule-articles", drawArticles(words, exercises)],
  ]);
}
