// Runs the tutor off the page's thread, so that a long search never freezes the page.

import init, { Tutor } from "nimr-wasm";

/** The WebAssembly and the course with which a worker starts. */
export type Sources = { module: string; course: string };
export type ToWorker = Sources | { request: string };
export type FromWorker = { reply: string } | { work: number } | { failure: string };

const WORK_REPORT_MS = 100;

let tutor: Promise<Tutor> | undefined;
let lastReport = 0;

function tell(message: FromWorker): void {
  postMessage(message);
}

function reportWork(done: number, wanted: number): void {
  if (performance.now() - lastReport > WORK_REPORT_MS) {
    lastReport = performance.now();
    tell({ work: done / Math.max(wanted, 1) });
  }
}

/** The first question waits for this. Newer browsers do it in one quick call. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const arrays = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  if (arrays.fromBase64) return arrays.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  // Several times as fast as `Uint8Array.from`.
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** `module` is WebAssembly, in gzip and then base 64. */
async function start(module: string, course: string): Promise<Tutor> {
  // A `Blob` would send the bytes to another process and back.
  const bytes = new Response(fromBase64(module)).body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await init({ module_or_path: new Response(bytes, { headers }) });
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return new Tutor(course, seed);
}

Object.assign(globalThis, { reportWork });

addEventListener("message", ({ data }: MessageEvent<ToWorker>): void => {
  if ("module" in data) {
    tutor = start(data.module, data.course);
    return;
  }
  tutor
    ?.then((started): void => tell({ reply: started.serve(data.request, BigInt(Date.now())) }))
    .catch((error: unknown): void => tell({ failure: String(error) }));
});
