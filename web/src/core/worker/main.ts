// The Web Worker's script: it passes messages to and from cmd/wasm/worker.
import { compile, readChunks } from "../bridge/fetching";
import { startProgram } from "../bridge/program";
import { linkKernels } from "../kernel/link";

export type ToWorker =
  | { kind: "request"; id: number; name: string; args: string; data: Uint8Array | undefined }
  | { kind: "cancel"; id: number }
  | { kind: "ping" };

export type FromWorker =
  | { kind: "answer"; id: number; json: string }
  | { kind: "pong" }
  | { kind: "downloaded"; percent: number }
  | { kind: "failed"; while: "loading" | "running" };

interface Host {
  send(id: number, json: string): void;
  defer(callback: () => void): void;
  network?: Uint8Array;
  request?(id: number, name: string, args: string, data: Uint8Array | undefined): void;
  cancel?(id: number): void;
}

function post(message: FromWorker): void {
  self.postMessage(message);
}

// A MessageChannel gives a macrotask without the 4 ms that nested timers wait.
const deferred: Array<() => void> = [];
const channel = new MessageChannel();
channel.port1.onmessage = (): void => deferred.shift()?.();

const host: Host = {
  send: (id: number, json: string): void => post({ kind: "answer", id, json }),
  defer(callback: () => void): void {
    deferred.push(callback);
    channel.port2.postMessage(null);
  },
};

// The worker answers no ping while it downloads. The page then hears only of arriving bytes, and so notices a stall.
let downloading = true;

/** Fetches the narrow network. The page plays the first levels with the same file, so it is usually in a cache. */
async function fetchNetwork(): Promise<Uint8Array> {
  const url = new URL(NETWORK_FILE.name, self.location.href);
  const integrity = NETWORK_INTEGRITY;
  // The second try passes over a damaged copy in the browser's cache.
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  return new Uint8Array(await response.arrayBuffer());
}

async function reportDownload(response: Response, network: Promise<Uint8Array>): Promise<void> {
  let bytes = 0;
  await readChunks(response.clone(), (chunk) => {
    bytes += chunk.length;
    post({ kind: "downloaded", percent: Math.min(99, Math.floor((100 * bytes) / WORKER_WASM_BYTES)) });
  });
  await network;
  downloading = false;
  post({ kind: "downloaded", percent: 100 });
}

async function instantiate(): Promise<{ exited: Promise<void> }> {
  post({ kind: "downloaded", percent: 0 });
  const fetchingNetwork = fetchNetwork();
  // A download that breaks off fails the compiler too.
  const watch = (response: Response): void => void reportDownload(response, fetchingNetwork).catch(() => {});
  // These are awaited together, so that a download that fails first is not an unhandled rejection.
  const [program, network, kernels] = await Promise.all([
    compile(new URL(WORKER_WASM, self.location.href), watch),
    fetchingNetwork,
    linkKernels(),
  ]);
  host.network = network;
  return startProgram(program, host, kernels);
}

const started = instantiate().then(
  ({ exited }) => void exited.finally(() => post({ kind: "failed", while: "running" })),
  () => post({ kind: "failed", while: "loading" }),
);

self.onunhandledrejection = (): void => post({ kind: "failed", while: "running" });

self.onmessage = async ({ data: message }: MessageEvent<ToWorker>): Promise<void> => {
  if (message.kind === "ping") {
    if (!downloading) post({ kind: "pong" });
    return;
  }
  await started;
  if (message.kind === "cancel") host.cancel?.(message.id);
  else host.request?.(message.id, message.name, message.args, message.data);
};
