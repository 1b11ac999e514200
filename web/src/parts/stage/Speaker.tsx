import coach from "art:coach";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Art } from "../../ui/icons";
import { ReadAloud } from "./ReadAloud";
import "./speaker.css";

interface Props {
  /** The address of the speaker's picture. Without one, the coach speaks. */
  picture?: string | undefined;
  /** The colour behind the face. The coach's is green unless it is given. */
  tone?: "blue" | "green" | "gold" | "red" | undefined;
  /** A small line over the words, such as an opponent's name and level. */
  name?: ComponentChildren;
  /** Something that stands beside the bubble, such as a clock. */
  aside?: ComponentChildren;
  /** Whether a screen reader is told when the words change. It is unless this is false. */
  live?: boolean;
  /** How the face reacts: a name for its motion, and a small picture beside it. */
  mood?: { name: string; picture: string } | undefined;
  /** What a voice reads before the words, because the page shows it only in writing elsewhere. */
  news?: string | undefined;
  children: ComponentChildren;
}

/** A face with a speech bubble. All that the page says about a board comes from one. */
export function Speaker(props: Props): JSX.Element {
  const { picture = coach, tone = "green", name, aside, live = true, mood, news, children } = props;
  const words = useRef<HTMLDivElement>(null);
  return (
    <div class={`speaker toned-${tone}`}>
      <div class="speaker-face" data-mood={mood?.name}>
        <Art src={picture} />
        {mood && <Art key={mood.name} src={mood.picture} class="mood pop" />}
      </div>
      <div class="bubble">
        {name && <div class="speaker-name">{name}</div>}
        <div class="speaker-words" ref={words} aria-live={live ? "polite" : undefined}>
          {children}
        </div>
        <ReadAloud source={words} news={news} />
      </div>
      {aside}
    </div>
  );
}
