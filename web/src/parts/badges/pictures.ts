import boomerang from "art:boomerang";
import broom from "art:broom";
import bullseye from "art:bullseye";
import castle from "art:castle";
import flag from "art:chequered-flag";
import crown from "art:crown";
import gloves from "art:gloves";
import star from "art:glowing-star";
import cap from "art:graduation-cap";
import handshake from "art:handshake";
import lightning from "art:high-voltage";
import bulb from "art:light-bulb";
import book from "art:open-book";
import puzzle from "art:puzzle-piece";
import buoy from "art:ring-buoy";
import shoe from "art:running-shoe";
import seedling from "art:seedling";
import shield from "art:shield";
import mountain from "art:snow-capped-mountain";
import medal from "art:sports-medal";
import stopwatch from "art:stopwatch";
import hat from "art:top-hat";
import trophy from "art:trophy";
import gift from "art:wrapped-gift";
import type { BadgeID } from "../../core/bridge/go.gen";

export const BADGE_PICTURES: Readonly<Record<BadgeID, string>> = {
  first: medal,
  friend: handshake,
  hattrick: hat,
  halfway: trophy,
  champion: crown,
  keeper: gloves,
  guards: castle,
  flawless: shield,
  lightning,
  marathon: shoe,
  sweep: broom,
  photo: flag,
  comeback: boomerang,
  sacrifice: gift,
  rescue: buoy,
  stage: seedling,
  chapter: book,
  stars: star,
  course: cap,
  puzzles: puzzle,
  sharp: bullseye,
  sprint: stopwatch,
  climb: mountain,
  drill: bulb,
};
