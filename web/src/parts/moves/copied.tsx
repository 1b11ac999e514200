// What is selected in a list of moves and copied must read back as that game. The eye tells comments and variations by
// their layout, which the clipboard loses, so the signs that PGN has for them stand unseen in the list.
import type { JSX } from "preact";
import "./copied.css";

const USUAL_START = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w";

/** Text that only the clipboard gets. */
export function CopiedOnly({ text }: { text: string }): JSX.Element {
  return (
    <span class="visually-hidden copied-only" aria-hidden="true">
      {text}
    </span>
  );
}

/** Gives the clipboard the position before the first move, unless that is the usual one. */
export function CopiedStart({ fen }: { fen: string }): JSX.Element | null {
  return fen.startsWith(USUAL_START) ? null : <CopiedOnly text={`${fen}\n`} />;
}

/** A comment, which is copied in braces. Its own closing braces stay behind, since they would end it early. */
export function CopiedComment({ text, class: name }: { text: string; class: string }): JSX.Element {
  const parts = text.split(/(\})/).map((part) => (part === "}" ? <span class="not-copied">{part}</span> : part));
  return (
    <>
      <CopiedOnly text="{" />
      <bdi class={name}>{parts} </bdi>
      <CopiedOnly text="}" />
    </>
  );
}
