import { signal } from "@preact/signals";
import { Model } from "../../core/model";
import { importFiles, importText } from "../../parts/transfer/importing";
import { report } from "../../parts/transfer/job";

/** The ways in besides the file chooser: the text box, and whatever is dropped or pasted outside a field. */
export class Intake extends Model {
  /** Whether files hover over the page. */
  readonly dragging = signal(false);
  readonly pasting = signal(false);
  /** Whether the player has asked for the ways to import. */
  readonly open = signal(false);
  private submitted = false;

  constructor() {
    super();
    const options = { signal: this.lifetime };
    addEventListener("dragover", (event) => this.hover(event), options);
    addEventListener("dragleave", (event) => this.leave(event), options);
    addEventListener("drop", (event) => this.take(event, event.dataTransfer), options);
    document.addEventListener("paste", (event) => this.take(event, event.clipboardData), options);
    let earlier = report.peek();
    this.watch(() => {
      const outcome = report.value;
      // Text that was not all read, or has a doubt, stays to be put right.
      const unfinished = outcome?.failed || outcome?.stops?.length || outcome?.notices?.length;
      if (outcome && outcome !== earlier && !unfinished) this.close();
      earlier = outcome;
    });
  }

  readonly toggleOpen = (): void => {
    this.open.value = !this.open.peek();
  };

  readonly togglePasting = (): void => {
    this.open.value = true;
    this.pasting.value = !this.pasting.peek();
  };

  /** Closes the ways to import, unless the player is typing a text other than the one just imported. */
  private close(): void {
    if (this.pasting.peek() && !this.submitted) return;
    this.pasting.value = false;
    this.open.value = false;
  }

  async submit(text: string): Promise<void> {
    this.submitted = true;
    await importText(text);
    this.submitted = false;
  }

  private hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.dragging.value = true;
  }

  private leave({ relatedTarget }: DragEvent): void {
    if (!relatedTarget) this.dragging.value = false;
  }

  private take(event: Event, data: DataTransfer | null): void {
    this.dragging.value = false;
    const inField = event.target instanceof Element && event.target.matches("input[type=search], textarea");
    const text = inField ? "" : data?.getData("text/plain");
    if (data?.files.length) void importFiles(data.files);
    else if (text) void importText(text);
    else return;
    event.preventDefault();
  }
}
