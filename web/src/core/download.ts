// Hands a file to the player.

/** The browser may still be reading a file's address long after the click. */
const ADDRESS_LIFE_MS = 60_000;

/** Offers the player a file to save. */
export function download(name: string, contents: BlobPart | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

/**
 * Offers a file to the share sheet of a phone or a tablet, where a download is hard to find again. The browser refuses
 * if it has no sheet, or if the tap that asked for the file was too long ago.
 */
export async function share(file: File): Promise<"shared" | "cancelled" | "refused"> {
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  if (!isHandheld || !navigator.canShare?.({ files: [file] })) return "refused";
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : "refused";
  }
}
