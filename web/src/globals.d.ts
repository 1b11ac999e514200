// The names of files in assets/, filled in by build/site.mjs.
declare const MAIN_SCRIPT: string;
declare const PAGE_WASM: string;
declare const WORKER_WASM: string;
declare const WORKER_SCRIPT: string;
/** The size of worker.wasm once unpacked, which a compressed response does not state. */
declare const WORKER_WASM_BYTES: number;

declare const OLDEST_BROWSERS: { chrome: string; firefox: string; safari: string };

interface Asset {
  name: string;
  bytes: number;
}
declare const BOOK_FILE: Asset;
declare const NETWORK_FILE: Asset;
/** The hash by which the worker refuses a damaged copy of NETWORK_FILE. */
declare const NETWORK_INTEGRITY: string;
declare const PUZZLE_FILE: Asset;
declare const WIDE_NETWORK_FILE: Asset;

/** A language's scripts: the messages of the first screen, the others, and the guide's HTML. */
interface LanguageFiles {
  name: string;
  locale: string;
  first: string;
  rest: string;
  guide: string;
}
/** The languages by their tags. The first is for a browser that asks for none of them. */
declare const LANGUAGES: Readonly<Record<string, LanguageFiles>>;

/** Messages as build/catalogue.mjs compiles them. */
type Wordings = Readonly<Record<string, (values: object) => string>>;

/** What app/boot.ts began before the page's script arrived. */
declare var headStart: {
  program: Promise<WebAssembly.Module>;
  words: Promise<{ tag: string; first: Wordings }>;
  taps: HTMLElement[];
};

declare module "*.css";
/** A picture of ui/art or a Fluent Emoji, by its name. build/pictures.mjs gives its address. */
declare module "art:*" {
  const address: string;
  export default address;
}
declare module "go-runtime";
declare module "*.wat" {
  const assembled: Uint8Array<ArrayBuffer>;
  export default assembled;
}

/** Defined by "go-runtime". */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
