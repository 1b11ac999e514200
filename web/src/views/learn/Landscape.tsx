import cloud from "art:cloud";
import moon from "art:crescent-moon";
import sun from "art:sun";
import type { JSX } from "preact";
import { Art } from "../../ui/icons";
import type { Land } from "./pictures";

/** How far the trail bends to the right at its nth stop, from -1 to 1. */
export function swayAt(stop: number): number {
  return (stop % 2 ? 1 : -1) * (0.75 + 0.25 * Math.sin(stop * 2.4));
}

/** Gives numbers from 0 to 1 that look random, are spread evenly, and are the same at every visit. */
function scatter(nth: number, step: number): number {
  return (nth * step) % 1;
}

const PROPS_IN_A_ROW = 5;

/** Each stop has one prop across the trail from it. The others fill the sides of a wide screen. */
export function Props({ land, stop }: { land: Land; stop: number }): JSX.Element {
  const props = Array.from({ length: PROPS_IN_A_ROW }, (_, place) => {
    const nth = stop * PROPS_IN_A_ROW + place;
    const [picture, size] = land.props[nth % land.props.length] ?? [];
    const side = place === 0 ? -Math.sign(swayAt(stop)) : (-1) ** place;
    const outwards = (scatter(nth, 0.618) + (place > 2 ? 1.2 : 0)) / 2.3;
    const style = { "--size": size, "--side": side, "--out": outwards, "--drop": scatter(nth, 0.755) };
    return <img key={place} class={place === 0 ? "prop" : "prop far"} src={picture} alt="" style={style} />;
  });
  return <>{props}</>;
}

/** Each ridge is the same outline, moved down and stretched or mirrored. */
const RIDGES = ["scale(1)", "matrix(-1 0 0 .64 100 36)", "matrix(1.3 0 0 .3 -20 70)"];

/** Three ridges, one in front of another. The farthest rises over the foot of the next chapter. */
export function Ground({ land, depth }: { land: Land; depth: number }): JSX.Element {
  // The outline reaches far down, so that no gap shows behind a dip in the chapter below.
  const outline = `M0 0${land.ridge}V160H0z`;
  return (
    <svg class="ground" viewBox="0 0 100 100" preserveAspectRatio="none" style={{ zIndex: -depth }} aria-hidden="true">
      {RIDGES.map((transform, nth) => {
        const fill = `var(--if-light, ${land.day[nth]}) var(--if-dark, ${land.night[nth]})`;
        return <path key={transform} d={outline} transform={transform} style={{ fill }} />;
      })}
    </svg>
  );
}

export function Sky(): JSX.Element {
  return (
    <div class="sky">
      <Art src={sun} class="sun" />
      <Art src={moon} class="moon" />
      <Art src={cloud} />
      <Art src={cloud} />
    </div>
  );
}
