import type { JSX } from "preact";
import { Icon } from "../../ui/icons";
import { faceNamed } from "../faces";
import "./face.css";

const NOBODY = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c1-7 14-7 15 0z";

/** It always stands beside a name, so a screen reader passes over it. */
export function Face({ name }: { name: string }): JSX.Element {
  return <img class="face" src={faceNamed(name)} alt="" fetchpriority="low" draggable={false} />;
}

/** A backup from a later release may name a face that this one lacks. */
export function PlayerFace({ face = "" }: { face: string | undefined }): JSX.Element {
  return face ? (
    <Face name={face} />
  ) : (
    <span class="face">
      <Icon path={NOBODY} />
    </span>
  );
}
