import type { JSX } from "preact";

/** A line drawing from lucide-static, to stand beside a label. `--icon` sets its size. */
export function Icon({ svg }: { svg: string }): JSX.Element {
  // The line breaks between Lucide's tags would become part of the text around the icon.
  const markup = svg.trim().replace(/>\s+</g, "><");
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** A picture imported from "art:NAME". It stands beside words, so a screen reader passes over it. `--art` sets its size. */
export function Art({ src, class: extra }: { src: string; class?: string | undefined }): JSX.Element {
  return <img class={extra ? `art ${extra}` : "art"} src={src} alt="" fetchpriority="low" draggable={false} />;
}
