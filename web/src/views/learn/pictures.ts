// The course's pictures: one for each stage, and a landscape for each chapter.
import scales from "art:balance-scale";
import blossom from "art:blossom";
import brick from "art:brick";
import bullseye from "art:bullseye";
import butterfly from "art:butterfly";
import carrot from "art:carrot";
import castle from "art:castle";
import flag from "art:chequered-flag";
import chipmunk from "art:chipmunk";
import swords from "art:crossed-swords";
import dash from "art:dashing-away";
import oak from "art:deciduous-tree";
import deer from "art:deer";
import door from "art:door";
import duck from "art:duck";
import corn from "art:ear-of-corn";
import fir from "art:evergreen-tree";
import ewe from "art:ewe";
import eyes from "art:eyes";
import fish from "art:fish";
import footprints from "art:footprints";
import goat from "art:goat";
import hammer from "art:hammer";
import handshake from "art:handshake";
import hourglass from "art:hourglass-not-done";
import house from "art:house-with-garden";
import key from "art:key";
import link from "art:link";
import lotus from "art:lotus";
import magnet from "art:magnet";
import mushroom from "art:mushroom";
import rooster from "art:rooster";
import shoe from "art:running-shoe";
import sailboat from "art:sailboat";
import shield from "art:shield";
import peak from "art:snow-capped-mountain";
import snowflake from "art:snowflake";
import stop from "art:stop-sign";
import stopwatch from "art:stopwatch";
import sunflower from "art:sunflower";
import sunrise from "art:sunrise";
import swan from "art:swan";
import tent from "art:tent";
import tractor from "art:tractor";
import trophy from "art:trophy";
import tulip from "art:tulip";
import gift from "art:wrapped-gift";
import type { PlainId } from "../../core/messages/say";

const STAGES: Readonly<Record<string, string>> = {
  moving: footprints,
  capturing: bullseye,
  winning: flag,
  "stop-runner": stop,
  "safe-squares": shield,
  "free-pieces": gift,
  defended: handshake,
  exchange: scales,
  runner: shoe,
  race: stopwatch,
  "lone-defender": dash,
  "home-guards": castle,
  pair: brick,
  deflection: magnet,
  sacrifice: key,
  "two-fronts": swords,
  zugzwang: hourglass,
  defence: eyes,
  opening: sunrise,
  together: link,
  "home-row": hammer,
  "extra-piece": trophy,
};

export function stagePicture(id: string): string {
  return STAGES[id] ?? door;
}

/** The picture of something in a landscape, and its size beside the others. */
export type Prop = readonly [picture: string, size: number];

export interface Land {
  /** The class that gives its colours. */
  look: string;
  name: PlainId;
  /** The outline of a ridge, 100 wide, from left to right. */
  ridge: string;
  props: readonly Prop[];
}

const HILLS = "C15-5 30-5 50 0S85 5 100-1";
const WAVES = "q6.25-2.5 12.5 0t12.5 0 12.5 0 12.5 0 12.5 0 12.5 0 12.5 0 12.5 0";
const PEAKS = "l11-7 9 6 12-9 14 11 10-6 9 5 15-10 11 9 9-4";

const FARM: Land = {
  look: "farm",
  name: "course.land.farm",
  ridge: HILLS,
  props: [
    [house, 1.7],
    [corn, 0.8],
    [tractor, 1.3],
    [sunflower, 0.9],
    [rooster, 0.9],
    [oak, 1.6],
    [ewe, 1],
  ],
};

const LANDS: readonly Land[] = [
  FARM,
  {
    look: "meadow",
    name: "course.land.meadow",
    ridge: HILLS,
    props: [
      [oak, 1.7],
      [tulip, 0.8],
      [butterfly, 0.7],
      [fir, 1.4],
      [blossom, 0.7],
      [oak, 1.3],
      [carrot, 0.7],
    ],
  },
  {
    look: "lake",
    name: "course.land.lake",
    ridge: WAVES,
    props: [
      [sailboat, 1.7],
      [lotus, 0.9],
      [duck, 1],
      [fish, 0.8],
      [swan, 1.2],
      [lotus, 0.7],
      [lotus, 1],
    ],
  },
  {
    look: "forest",
    name: "course.land.forest",
    ridge: HILLS,
    props: [
      [fir, 1.9],
      [mushroom, 0.7],
      [fir, 1.4],
      [deer, 1.2],
      [oak, 1.7],
      [chipmunk, 0.8],
      [fir, 1.6],
    ],
  },
  {
    look: "mountains",
    name: "course.land.mountains",
    ridge: PEAKS,
    props: [
      [peak, 2.1],
      [snowflake, 0.6],
      [fir, 1.3],
      [goat, 1],
      [peak, 1.6],
      [tent, 1.2],
      [fir, 1.1],
    ],
  },
];

/** The landscape of the chapter with an index. */
export function landOf(chapter: number): Land {
  return LANDS[chapter % LANDS.length] ?? FARM;
}
