// Makes up the backup of a club that has played for years, in the form that version 2 wrote.
import { readdirSync, readFileSync } from "node:fs";
import { randomExport } from "../e2e/support/records.mjs";

/** @typedef {{id: string, fen: string, last: string, moves: number, best: string, rating: number}} Puzzle */
/** @typedef {{id: string, name: string, face: string, cards: string[]}} Member */
/** @typedef {{moves: string[], text: string, winner: "blue" | "red"}} Line */
/** @typedef {{players: number, events: number, games: number}} Size */

const DAY_MS = 86_400_000;
const YEARS = 5;
const SOURCE = "clubtablet001";
const START = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1";
const FACES = ["cat", "monkey", "koala", "unicorn", "penguin", "lion"];
/** The strengths that version 2 gave its first levels. */
const STRENGTHS = { 1: 400, 2: 660, 3: 960, 4: 1250 };
/** Of every hundred things that a member does. Most rounds have no game, as if the old ones had been deleted. */
const SHARES = { puzzle: 52, round: 15, exercise: 12, drill: 17, uncounted: 3, rare: 1 };
const LEARN = new URL("../../internal/learn/", import.meta.url);

/** @returns {Puzzle[]} */
function readPuzzles() {
  const [, ...rows] = readFileSync(new URL("puzzle/puzzles.tsv", LEARN), "utf8").trim().split("\n");
  return rows.map((row) => {
    const [id, , fen, last, kind, moves, best, , rating] = row.split("\t");
    return { id, fen, last, moves: kind === "win" ? Number(moves) : 0, best: best.slice(0, 4), rating: Number(rating) };
  });
}

/** @returns {string[]} */
function readExerciseIds() {
  const folder = new URL("course/chapters/", LEARN);
  const chapters = readdirSync(folder).map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
  return chapters.flatMap(({ stages }) => stages.flatMap(({ exercises }) => exercises.map(({ id }) => id)));
}

const ALL_PUZZLES = readPuzzles();
/** Puzzles that one move wins. No member has tried them, so that the benchmark can. */
export const UNTRIED_PUZZLES = ALL_PUZZLES.filter(({ moves }) => moves === 1);
const PUZZLES = ALL_PUZZLES.filter(({ moves }) => moves !== 1);
const EXERCISE_IDS = readExerciseIds();

/** @param {number} count @returns {Line[]} */
function randomLines(count) {
  return randomExport(count)
    .split("\n\n")
    .map((game) => {
      const [, text, result] = /\n(1\. .*) resign (\S+)/.exec(game);
      return { text, moves: text.match(/[a-h]\d[-x][a-h]\d/g), winner: result === "1-0" ? "blue" : "red" };
    });
}

/** @param {string} played @param {string} better @returns {object} what a review says of a mistake */
function mistakeOf(played, better) {
  const square = played.slice(2);
  const ranAlone = { id: "coach.cause.ran-alone", values: { side: "red", square } };
  const develops = { id: "coach.reason.develops", values: { defenders: [square] } };
  return {
    mark: "mistake",
    cause: { code: "ran-alone", messages: [ranAlone], squares: [square] },
    line: [played],
    better: `${better.slice(0, 2)}-${better.slice(2)}`,
    reason: { code: "develops", messages: [develops], squares: [square] },
    betterLine: [better],
    exercise: true,
  };
}

/** @param {Line} line @returns {object} a stored review, in which Blue's tenth move is a mistake */
function reviewOf(line) {
  const moves = line.moves.map((text, index) => {
    const move = text.replace(/[-x]/, "");
    const side = index % 2 ? "red" : "blue";
    const reviewed = { ply: index + 1, number: (index >> 1) + 1, side, move, text, chances: 50, loss: 1 };
    return index === 18 ? { ...reviewed, loss: 25, mistake: mistakeOf(move, move) } : reviewed;
  });
  const blue = { accuracy: 85, inaccuracies: 0, mistakes: 1, blunders: 0 };
  const red = { ...blue, mistakes: 0 };
  return { version: 2, engine: "2-0dbe5099", start: START, chances: 54, moves, blue, red, turningPoint: 19 };
}

/** The history of one shared device, written event by event. */
class Club {
  /** @type {object[]} */
  events = [];
  /** @type {object[]} */
  games = [];
  seed = 1;

  /** @param {Size} size @param {number} end when the last event happens, in Unix milliseconds */
  constructor(size, end) {
    this.size = size;
    this.start = end - YEARS * 365 * DAY_MS;
    this.gap = Math.floor((end - this.start) / size.events);
    this.lines = randomLines(size.games);
    /** @type {Member[]} */
    this.members = Array.from({ length: size.players }, (_, index) => ({
      id: `member${index + 1}`,
      name: `Member ${index + 1}`,
      face: FACES[index % FACES.length],
      cards: [],
    }));
  }

  /** @returns {number} */
  get time() {
    return this.start + this.events.length * this.gap;
  }

  /** @param {number} limit @returns {number} */
  below(limit) {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % limit;
  }

  /** @template T @param {readonly T[]} items @returns {T} */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** @param {Member} member @param {object} what @returns {string} the event's ID */
  log(member, what) {
    const { time } = this;
    const id = `${SOURCE}-${time.toString(36)}`;
    this.events.push({
      id,
      time,
      date: { day: Math.floor(time / DAY_MS) },
      player: member.id,
      source: SOURCE,
      ...what,
    });
    return id;
  }

  /** @param {Member} member @returns {void} */
  profile(member) {
    const { id, name, face } = member;
    this.log(member, { profile: { id, name, face } });
  }

  /** @param {Member} member @returns {void} */
  puzzle(member) {
    const { id, rating } = this.pick(PUZZLES);
    const outcome = this.pick(["solved", "solved", "solved", "failed", "hint"]);
    const daily = this.below(20) === 0 ? new Date(this.time).toISOString().slice(0, 10) : undefined;
    this.log(member, { puzzle: { id, rating, outcome, helped: outcome === "hint" || undefined, daily } });
  }

  /** @param {Member} member @returns {void} */
  exercise(member) {
    this.log(member, { exercise: { id: this.pick(EXERCISE_IDS), slips: this.below(3) || undefined } });
  }

  /** @param {Member} member @returns {void} */
  drill(member) {
    if (member.cards.length > 0 && this.below(6) > 0) {
      const id = this.pick(member.cards.slice(-30));
      const outcome =
        this.below(50) === 0 ? this.pick(["dropped", "returned"]) : this.pick(["solved", "solved", "failed"]);
      this.log(member, { drill: { id, outcome } });
      return;
    }
    const { id, fen, last, best } = this.pick(PUZZLES);
    const side = fen.includes(" w ") ? "blue" : "red";
    const mistake = mistakeOf(best, best);
    const marked = { ply: 21, number: 11, side, move: best, text: mistake.better, chances: 20, loss: 25, mistake };
    member.cards.push(id);
    this.log(member, { drill: { id, outcome: "made", card: { game: "deleted", fen, last, marked } } });
  }

  /** @param {Member} member @returns {void} */
  uncounted(member) {
    this.log(member, { uncounted: true });
  }

  /** Changes a face, claims a name in imported games, or resets the tally and thinks better of it. @param {Member} member @returns {void} */
  rare(member) {
    const choice = this.below(10);
    if (choice === 0) {
      const reset = this.log(member, { reset: [SOURCE] });
      this.log(member, { restore: reset });
    } else if (choice < 5) {
      this.log(member, { alias: { name: `${member.name} online` } });
    } else {
      member.face = this.pick(FACES);
      this.profile(member);
    }
  }

  /** @param {Member} member @returns {void} */
  round(member) {
    const gamesDue = Math.ceil((this.size.games * (this.events.length + 1)) / this.size.events);
    const isKept = this.games.length < Math.min(gamesDue, this.size.games);
    const line = isKept ? this.lines[this.games.length] : this.pick(this.lines);
    const id = `round${this.events.length}`;
    const rival = this.pick(this.members);
    const seat = { who: "local", player: member.id };
    if (rival !== member && this.below(5) === 0) {
      if (isKept) this.keepGame(member, id, line, [seat, { who: "local", player: rival.id }]);
      this.log(member, { round: { id, result: line.winner, resigned: true, pair: [member.id, rival.id] } });
      return;
    }
    const level = 1 + this.below(4);
    if (isKept) this.keepGame(member, id, line, [seat, { who: "computer", level }]);
    const helped = this.below(8) === 0 || undefined;
    const rated = helped ? undefined : STRENGTHS[level];
    const result = line.winner === "blue" ? "won" : "lost";
    this.log(member, { round: { id, result, level, helped, rated, resigned: true } });
    if (!isKept && this.below(20) === 0) this.log(member, { round: { id, result: "withdrawn", level, again: true } });
  }

  /** Stores a round's game, or now and then an imported one in its place. @param {Member} member @param {string} id @param {Line} line @param {object[]} seats @returns {void} */
  keepGame(member, id, line, seats) {
    const { time } = this;
    const isImport = this.below(10) === 0;
    const [{ level }] = seats.slice(1);
    const played = level ? ["Against the computer", "You", `Computer, level ${level}`] : ["Two players", "Blue", "Red"];
    const [event, white, black] = isImport ? [`League ${id}`, `${member.name} online`, "A visitor"] : played;
    const result = line.winner === "blue" ? "1-0" : "0-1";
    const date = new Date(time).toISOString().slice(0, 10).replaceAll("-", ".");
    const tags = { Event: event, Date: date, White: white, Black: black, Result: result, Variant: "breakthrough" };
    const header = Object.entries(tags).map(([tag, value]) => `[${tag} "${value}"]\n`);
    const resigns = line.winner === "blue" ? "Red resigns" : "Blue resigns";
    const game = {
      pgn: `${header.join("")}\n${line.text} {${resigns}} ${result}\n`,
      ending: { winner: line.winner, by: "resignation" },
      added: time,
      review: this.below(10) === 0 ? reviewOf(line) : undefined,
    };
    const strangers = [white, black].map((name) => ({ who: "stranger", name }));
    const imported = { id: `import${id}`, kind: "imported", seats: strangers, owners: [member.id] };
    const own = { id, kind: "played", seats, started: time - 60_000, changed: time, round: id };
    this.games.push({ ...game, ...(isImport ? imported : own) });
  }

  /** @returns {void} */
  live() {
    const deeds = Object.entries(SHARES).flatMap(([deed, share]) => Array(share).fill(deed));
    this.log(this.members[0], { inherit: [SOURCE] });
    for (const member of this.members) this.profile(member);
    while (this.events.length < this.size.events) {
      // A member sits at the device for a while.
      const member = this.pick(this.members);
      for (let left = 1 + this.below(15); left > 0; left--) this[this.pick(deeds)](member);
    }
    while (this.games.length < this.size.games) this.round(this.pick(this.members));
  }

  /** The session's totals are left at nothing, since a restore works them out from the events. @returns {string} */
  session() {
    const [{ id: first }] = this.members;
    const seats = [
      { who: "local", player: first },
      { who: "computer", level: 2 },
    ];
    const accounts = this.members.map(({ id, name, face }) => ({ id, name, face, tally: { blue: 0, red: 0 } }));
    const ledger = { events: this.events.length, time: this.time, accounts, first, heirs: { [SOURCE]: first } };
    return JSON.stringify({
      version: 2,
      round: { id: "unplayed", kind: "played", seats, start: START, moves: "" },
      settings: {
        computer: true,
        level: 2,
        human: "blue",
        bottom: "blue",
        sound: true,
        warnings: false,
        fairMatch: false,
      },
      log: { source: SOURCE, player: first, ledger },
    });
  }
}

/**
 * Returns the backup's text. It is the same for the same size and end, and may have a few more events than were asked for.
 * @param {Size} size
 * @param {number} end Unix milliseconds
 * @returns {string}
 */
export function clubBackup(size, end) {
  const club = new Club(size, end);
  club.live();
  const head = {
    saved: club.time,
    games: club.games.length,
    sections: { play: club.session() },
    first: club.members[0].id,
  };
  const records = [
    { format: "breakthrough-backup", version: 2, head },
    ...club.events.map((event) => ({ event })),
    ...club.games.map((game) => ({ game })),
    { end: true },
  ];
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}
