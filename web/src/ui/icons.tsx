import type { JSX } from "preact";

/** A line drawing from lucide-static, to stand beside a label. `--icon` sets its size. */
export function Icon({ svg, path }: { svg?: string; path?: string }): JSX.Element {
  const markup = svg ?? `<svg viewBox="0 0 24 24" fill="none" stroke="currentColor"><path d="${path}"/></svg>`;
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** A picture imported from "art:NAME". It stands beside words, so a screen reader passes over it. `--art` sets its size. */
export function Art({ src, class: extra }: { src: string; class?: string | undefined }): JSX.Element {
  return <img class={extra ? `art ${extra}` : "art"} src={src} alt="" fetchpriority="low" draggable={false} />;
}

/** The paths of the icons that more than one view uses. */
export const icons = {
  start: "M18 6l-6 6 6 6M7 6v12",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  end: "M6 6l6 6-6 6M17 6v12",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  close: "M6 6l12 12M18 6 6 18",
  play: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 13.5l4-4 4 4",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5L12 14zM22 9v6",
  puzzles: "M4 8h4.5a2.8 2.8 0 1 1 4 0H17v4.5a2.8 2.8 0 1 1 0 4V21H4v-4.5a2.4 2.4 0 1 0 0-4z",
  analysis: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5l5 5",
  games: "M4 10h16v10H4zM6 6.5h12M8 3h8",
  guide: "M12 6c-2-2-6-2-9-1.5v14c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-14c-3-.5-7-.5-9 1.5v14",
} as const;
