import glad from "art:coach-glad";
import thinking from "art:coach-thinking";
import { Check, X } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { paragraph, sentence } from "../../core/messages/say";
import { Icon } from "../../ui/icons";
import { Said } from "../stage/Said";
import { Speaker } from "../stage/Speaker";
import type { Remark } from "./state";
import "./coach.css";

const TONES = { good: "green", bad: "gold", info: "blue" } as const;
const FACES = { good: glad, bad: thinking, info: undefined };
const SIGNS = { good: Check, bad: X, info: undefined };

interface Props {
  /** The answer to the latest try. */
  remark: Remark | undefined;
  /** A small line over the words. */
  name?: ComponentChildren;
  /** Something small that the words flow round. */
  corner?: ComponentChildren;
  /** What the coach says while there is no remark, which is usually the task. */
  children?: ComponentChildren;
}

function Words({ remark: { tone, says, refusal } }: { remark: Remark }): JSX.Element {
  const sign = SIGNS[tone];
  return (
    <p class={`remark ${tone}`}>
      {sign && (
        <span class="remark-sign pop">
          <Icon svg={sign} />
        </span>
      )}
      {refusal ? paragraph(says.map(sentence)) : <Said of={says} />}
    </p>
  );
}

/** The speaker of an exercise, a puzzle or a drill. A tick or a cross gives the verdict to someone who cannot read. */
export function Coach({ remark, name, corner, children }: Props): JSX.Element {
  return (
    <Speaker picture={remark && FACES[remark.tone]} tone={remark && TONES[remark.tone]} name={name}>
      {corner}
      {/* A refusal that is repeated is a new element, or a screen reader would not say it again. */}
      {remark ? <Words key={remark.refusal} remark={remark} /> : children}
    </Speaker>
  );
}
