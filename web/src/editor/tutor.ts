// The editor's line to a worker, which runs the player's WebAssembly.

import type { Reply } from "../protocol";
import type { Gives, Takes } from "../tutor";
import type { FromWorker, ToWorker } from "../worker";
import { kit } from "./kit";

declare const WORKER_SCRIPT: string;

const SCRIPT = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const MODULE = /id="tutor"[^>]*>([^<]*)/.exec(kit.player)?.[1] ?? "";

/** It takes one request at a time. */
export class Tutor {
  private worker: Worker | undefined;
  private reject: ((error: Error) => void) | undefined;

  async ask<Name extends keyof Takes>(name: Name, details: Takes[Name]): Promise<Gives[Name]> {
    const worker = (this.worker ??= start());
    const text = await new Promise<string>((resolve, reject): void => {
      this.reject = reject;
      worker.onerror = (): void => this.stop("this page may not run a worker");
      worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
        if ("reply" in data) resolve(data.reply);
        else if ("failure" in data) this.stop(data.failure);
      };
      worker.postMessage({ request: JSON.stringify({ [name]: details }) } satisfies ToWorker);
    });
    const { outcome } = JSON.parse(text) as Reply;
    if ("refused" in outcome) throw new Error(outcome.refused);
    return (outcome.served as Gives)[name];
  }

  /** A search cannot be interrupted, so its worker is ended. The next request starts another. */
  stop(cause = ""): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.reject?.(new Error(`The tutor has stopped (${cause}).`));
  }
}

function start(): Worker {
  const worker = new Worker(SCRIPT);
  worker.postMessage({ module: MODULE, course: kit.blank_course } satisfies ToWorker);
  return worker;
}

/** In a worker of its own, so that it neither waits for a check nor ends with one. */
export async function askOnce<Name extends keyof Takes>(
  name: Name,
  details: Takes[Name],
): Promise<Gives[Name]> {
  const tutor = new Tutor();
  try {
    return await tutor.ask(name, details);
  } finally {
    tutor.stop();
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
