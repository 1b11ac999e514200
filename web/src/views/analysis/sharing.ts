import { computed, type ReadonlySignal } from "@preact/signals";
import { h, render } from "preact";
import { Refusal, reasonOf } from "../../core/bridge/errors";
import { analysisLink, analysisSan, type StudyView } from "../../core/bridge/go.gen";
import { download } from "../../core/download";
import { message, type PlainId } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { showToast } from "../../core/toasts";
import { Picture, type PictureProps } from "../../parts/board/Picture";
import type { EditedGame } from "./game";
import { fileName } from "./words";

/** The width and height of a saved picture. */
const PIXELS = 1200;

/** The way to copy on plain HTTP, which has no asynchronous clipboard. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari sends the event only while something is selected.
  getSelection()?.selectAllChildren(document.activeElement ?? document.body);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return copied;
}

async function copy(text: string, done: PlainId): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) throw new Refusal(message("analysis.share.cannot-copy"));
  }
  showToast({ topic: "copied", text: message(done) });
}

/** The ways in which a game leaves the page. */
export class Sharing extends Model {
  /** Made ahead, because Safari copies only straight after a tap. */
  private readonly link: ReadonlySignal<Answer<string>>;

  constructor(private readonly game: EditedGame) {
    super();
    const pgn = computed(() => game.view.value.entry.game.pgn);
    this.link = this.ask(() => analysisLink(pgn.value));
  }

  copyLink(at: number): void {
    this.share(async ({ entry }) => {
      const { value, fresh } = this.link.peek();
      const link = (fresh && value) || (await analysisLink(entry.game.pgn));
      await copy(new URL(at > 0 ? `${link}&at=${at}` : link, location.href).href, "analysis.share.link-copied");
    });
  }

  copyGame(): void {
    this.share(({ entry }) => copy(entry.game.pgn, "analysis.share.game-copied"));
  }

  copyPosition(fen: string): void {
    this.share(() => copy(fen, "analysis.share.position-copied"));
  }

  download(spelling: "pgn" | "san"): void {
    this.share(async ({ entry: { game }, summary }) =>
      download(fileName(summary, "pgn"), spelling === "san" ? await analysisSan(game.pgn) : game.pgn),
    );
  }

  savePicture(kind: "svg" | "png", props: PictureProps): void {
    this.share(async ({ summary }) => {
      const svg = svgOf(props);
      download(fileName(summary, kind), kind === "svg" ? svg : await pngOf(svg));
    });
  }

  print(): void {
    this.share(async () => print());
  }

  /** Waits for a comment that was typed a moment ago. */
  private share(send: (view: StudyView) => Promise<void>): void {
    this.game
      .settled()
      .then(send)
      .catch((error: unknown) => showToast({ problem: true, text: reasonOf(error) }));
  }
}

function svgOf(props: PictureProps): string {
  const holder = document.createElement("div");
  render(h(Picture, props), holder);
  const svg = holder.children[0] as SVGElement;
  for (const size of ["width", "height"]) svg.setAttribute(size, String(PIXELS));
  return new XMLSerializer().serializeToString(svg);
}

async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))));
}
