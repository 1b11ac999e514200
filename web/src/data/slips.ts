// The wrong tries and hints at exercises that are not solved yet. The log gets their count with the success.
import { playerId } from "./players";
import { Slots } from "./slots";

interface Stored {
  count: number;
  /** The slips that count only once, however often they are repeated. */
  named: string[];
}

const stored = new Slots<Stored>("localStorage", "breakthrough.slips.");

/** The current player's slips at one exercise. They outlast a reload, and every tab adds to the same count. */
export class Slips {
  private readonly key: string;

  constructor(exerciseId: string) {
    this.key = `${exerciseId}.${playerId.peek()}`;
  }

  /** A slip with a `name`, such as a tap on a certain square, is counted once. */
  add(name?: string): void {
    const { count, named } = this.read();
    if (name && named.includes(name)) return;
    stored.write(this.key, { count: count + 1, named: name ? [...named, name] : named });
  }

  /** Returns the count, and starts a new one for the next time that the exercise is done. */
  settle(): number {
    const { count } = this.read();
    stored.remove(this.key);
    return count;
  }

  private read(): Stored {
    const slips = stored.read(this.key);
    const sound = slips && Number.isInteger(slips.count) && Array.isArray(slips.named);
    return sound ? slips : { count: 0, named: [] };
  }
}
