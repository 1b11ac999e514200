import { signal } from "@preact/signals";
import { Model } from "../../core/model";
import { importFiles, importText } from "../../parts/transfer/importing";
import { report } from "../../parts/transfer/job";

/** The ways in: chosen files, the text box, and whatever is dropped or pasted outside a field. */
export class Intake extends Model {
  /** Whether files hover over the page. */
  readonly dragging = signal(false);
  readonly pasting = signal(false);
  /** Whether the player has asked for the ways to import. */
  readonly open = signal(false);
  /** What is in the text box. It outlasts the sheet. */
  readonly draft = signal("");

  constructor() {
    super();
    const options = { signal: this.lifetime };
    addEventListener("dragover", (event) => this.hover(event), options);
    addEventListener("dragleave", (event) => this.leave(event), options);
    addEventListener("drop", (event) => this.take(event, event.dataTransfer), options);
    document.addEventListener("paste", (event) => this.take(event, event.clipboardData), options);
  }

  readonly show = (): void => {
    this.pasting.value = this.draft.peek() !== "";
    this.open.value = true;
  };

  readonly hide = (): void => {
    this.open.value = false;
  };

  readonly startPasting = (): void => {
    this.pasting.value = true;
  };

  readonly submit = async (): Promise<void> => {
    const text = this.draft.peek();
    await this.takeText(text);
    const outcome = report.peek();
    // Text that was not all read, or has a doubt, stays to be put right.
    const unfinished = outcome?.failed || outcome?.stops?.length || outcome?.notices?.length;
    if (!unfinished && this.draft.peek() === text) this.draft.value = "";
  };

  takeFiles(files: FileList): void {
    this.hide();
    void importFiles(files);
  }

  private takeText(text: string): Promise<void> {
    this.hide();
    return importText(text);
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
    if (data?.files.length) this.takeFiles(data.files);
    else if (text) void this.takeText(text);
    else return;
    event.preventDefault();
  }
}
