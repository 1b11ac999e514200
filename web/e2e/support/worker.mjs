/**
 * Starts a worker of its own in a page, apart from the one that the page plays with.
 * @param {import("@playwright/test").Page} page
 * @param {string} script the URL of the worker's script
 * @returns {Promise<(name: string, args: object, file?: string) => Promise<{reply: any, millis: number}>>}
 *   makes a request, with the bytes at the URL `file` if that is given
 */
export async function openWorker(page, script) {
  const worker = await page.evaluateHandle((url) => new Worker(url), script);
  let lastId = 0;
  return (name, args, file) =>
    worker.evaluate(
      async (target, { url, ...request }) => {
        const bytes = url && new Uint8Array(await (await fetch(url)).arrayBuffer());
        return new Promise((resolve, reject) => {
          const began = performance.now();
          target.onmessage = ({ data }) => {
            if (data.kind === "downloaded") return;
            const { reply, error } = JSON.parse(data.json ?? '{"error":{"cause":"the worker failed"}}');
            if (error) reject(new Error(JSON.stringify(error.cause)));
            else resolve({ reply, millis: performance.now() - began });
          };
          target.postMessage({ ...request, data: bytes });
        });
      },
      { kind: "request", id: ++lastId, name, args: JSON.stringify(args), url: file },
    );
}
