import star from "art:star";
import type { JSX } from "preact";
import { Art } from "./icons";

interface Props {
  earned: number;
  /** The same in words, such as "2 of 3 stars". */
  label: string;
  /** Whether they have just been earned, and arrive one by one. */
  fresh?: boolean;
}

/** Up to three stars. `--star` sets their size. */
export function Stars({ earned, label, fresh }: Props): JSX.Element {
  const earnedClass = fresh ? "pop" : undefined;
  return (
    <span class="stars" role="img" aria-label={label}>
      {[1, 2, 3].map((nth) => (
        <Art key={nth} src={star} class={nth <= earned ? earnedClass : "unearned"} />
      ))}
    </span>
  );
}
