import chick from "art:baby-chick";
import cat from "art:cat-face";
import dog from "art:dog-face";
import dragon from "art:dragon-face";
import fox from "art:fox";
import frog from "art:frog";
import ghost from "art:ghost";
import koala from "art:koala";
import ladybird from "art:lady-beetle";
import lion from "art:lion";
import monkey from "art:monkey-face";
import octopus from "art:octopus";
import owl from "art:owl";
import panda from "art:panda";
import parrot from "art:parrot";
import penguin from "art:penguin";
import rabbit from "art:rabbit-face";
import robot from "art:robot";
import rocket from "art:rocket";
import sunflower from "art:sunflower";
import tiger from "art:tiger-face";
import unicorn from "art:unicorn";
import wolf from "art:wolf";

/** The pictures of the opponents and the players, by the names that Go and a save know them by. */
const FACES: Readonly<Record<string, string>> = {
  cat,
  monkey,
  koala,
  unicorn,
  penguin,
  lion,
  octopus,
  ladybird,
  robot,
  ghost,
  sunflower,
  rocket,
  parrot,
  chick,
  rabbit,
  frog,
  dog,
  panda,
  fox,
  wolf,
  owl,
  tiger,
  dragon,
};

/** The address of a face. A player who has chosen none, or one that only a later release has, is the cat. */
export function faceNamed(name = ""): string {
  return FACES[name] ?? cat;
}
