// The line to a worker that runs the tutor, for the player and for the editor.

import type { Reply, Request, Served } from "./protocol";
import type { FromWorker, Sources, ToWorker } from "./worker";

/** The cases of one of Rust's enums, as one object that has each under its name. */
type Cases<Enum extends object> = { [Case in Enum as keyof Case]: Case[keyof Case] };
export type Takes = Cases<Request>;
export type Gives = Cases<Served>;

/** `worker.ts`, which the build puts here as text. */
declare const WORKER_SCRIPT: string;

const SCRIPT = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** The tutor's own words on why it cannot do what was asked. */
export class Refusal extends Error {}

/** What a page does for its worker. */
interface Host {
  sources(): Sources;
  /** What the waiting requests fail with, if the worker breaks down. */
  failure(cause: string): Error;
  /** Sees every reply first, even a refusal. */
  onReply?(reply: Reply): void;
  /** Is told how far a long search has come, from 0 to 1. */
  onWork?(share: number): void;
}

export class TutorWorker {
  private worker: Worker | undefined;
  private waiting: { resolve: (reply: string) => void; reject: (error: Error) => void }[] = [];

  constructor(private readonly host: Host) {}

  async ask<Name extends keyof Takes>(name: Name, details: Takes[Name]): Promise<Gives[Name]> {
    const text = await new Promise<string>((resolve, reject): void => {
      this.worker ??= this.start();
      this.waiting.push({ resolve, reject });
      this.worker.postMessage({ request: JSON.stringify({ [name]: details }) } satisfies ToWorker);
    });
    const reply = JSON.parse(text) as Reply;
    this.host.onReply?.(reply);
    if ("refused" in reply.outcome) throw new Refusal(reply.outcome.refused);
    return (reply.outcome.served as Gives)[name];
  }

  /** A search cannot be interrupted, so its worker is ended. The next request starts another. */
  stop(reason = new Error("The tutor was stopped.")): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(SCRIPT);
    const fail = (cause: string): void => this.stop(this.host.failure(cause));
    worker.addEventListener("error", (): void => fail("this page may not run a worker"));
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>): void => {
      if ("reply" in data) this.waiting.shift()?.resolve(data.reply);
      else if ("work" in data) this.host.onWork?.(data.work);
      else fail(data.failure);
    });
    worker.postMessage(this.host.sources() satisfies ToWorker);
    return worker;
  }
}
