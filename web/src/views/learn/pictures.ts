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
import leaf from "art:maple-leaf";
import mushroom from "art:mushroom";
import ninja from "art:ninja";
import stop from "art:raised-hand";
import rooster from "art:rooster";
import shoe from "art:running-shoe";
import sailboat from "art:sailboat";
import shield from "art:shield";
import snowflake from "art:snowflake";
import snowman from "art:snowman-without-snow";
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
  "lone-defender": ninja,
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
  /** The colours of its three ridges, from the farthest, by day and by night. */
  day: readonly string[];
  night: readonly string[];
  name: PlainId;
  /** The outline of a ridge, 100 wide, from left to right. */
  ridge: string;
  props: readonly Prop[];
}

const HILLS = "C15-8 32-7 50 0S85 7 100-2";
const WAVES = "q6.25-2.5 12.5 0t12.5 0 12.5 0 12.5 0 12.5 0 12.5 0 12.5 0 12.5 0";
const PEAKS = "l11-7 9 6 12-9 14 11 10-6 9 5 15-10 11 9 9-4";

const FARM: Land = {
  day: ["#f3d673", "#d6df7e", "#b9e08a"],
  night: ["#1f4a63", "#1d5560", "#22625a"],
  name: "course.land.farm",
  ridge: HILLS,
  props: [
    [house, 1.8],
    [corn, 0.8],
    [oak, 1.4],
    [sunflower, 0.9],
    [rooster, 0.8],
    [ewe, 1],
    [oak, 1.8],
    [sunflower, 0.7],
    [corn, 0.7],
    [ewe, 0.8],
    [tractor, 1.3],
    [oak, 1.5],
    [sunflower, 1],
  ],
};

const LANDS: readonly Land[] = [
  FARM,
  {
    day: ["#7fc97a", "#94d584", "#abdf95"],
    night: ["#173f46", "#1a4a4a", "#1d544c"],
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
    day: ["#6cc0ea", "#86cff0", "#a3def5"],
    night: ["#16305c", "#1a3b6b", "#1f4878"],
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
    day: ["#eba35e", "#f3b977", "#f7cf95"],
    night: ["#33264f", "#402c58", "#4d345e"],
    name: "course.land.forest",
    ridge: HILLS,
    props: [
      [fir, 1.9],
      [mushroom, 0.7],
      [fir, 1.4],
      [deer, 1.2],
      [oak, 1.7],
      [leaf, 0.6],
      [fir, 2.1],
      [chipmunk, 0.8],
      [fir, 1.6],
    ],
  },
  {
    day: ["#b9c4ea", "#d3dbf5", "#edf1fd"],
    night: ["#39457a", "#48568e", "#5a69a3"],
    name: "course.land.mountains",
    ridge: PEAKS,
    props: [
      [fir, 1.9],
      [snowflake, 0.6],
      [fir, 1.3],
      [goat, 1],
      [snowman, 1.3],
      [tent, 1.2],
      [fir, 1.1],
    ],
  },
];

/** The landscape of the chapter with an index. */
export function landOf(chapter: number): Land {
  return LANDS[chapter % LANDS.length] ?? FARM;
}
