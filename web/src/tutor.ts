// The page's line to the worker.

import { byId } from "./dom";
import type { Reply, Request, Served } from "./protocol";
import type { FromWorker, ToWorker } from "./worker";

/** The cases of one of Rust's enums, as one object that has each under its name. */
type Cases<Enum extends object> = { [Case in Enum as keyof Case]: Case[keyof Case] };
export type Takes = Cases<Request>;
export type Gives = Cases<Served>;

/** `worker.ts`, which the build puts here as text. */
declare const WORKER_SCRIPT: string;

/** Work that ends sooner than this shows no bar. */
const BAR_DELAY_MS = 400;

/** The tutor's own words on why it cannot do what was asked. */
export class Refusal extends Error {}

/** The tutor has lost its run, and has to be given the journal again. */
export class Stopped extends Error {}

/** The student has pressed Stop. */
export class Interrupted extends Stopped {}

export class Tutor {
  private worker: Worker | undefined;
  private waiting: { resolve: (reply: string) => void; reject: (error: Error) => void }[] = [];

  /** `keep` sees every reply first, so that an answer is stored before it is shown. */
  constructor(private readonly keep: (reply: Reply) => void) {
    byId("stop").addEventListener("click", (): void =>
      this.stop(new Interrupted("You stopped the search.")),
    );
  }

  async ask<Name extends keyof Takes>(name: Name, details: Takes[Name]): Promise<Gives[Name]> {
    const bar = setTimeout((): void => void (byId("working").hidden = false), BAR_DELAY_MS);
    try {
      const text = await new Promise<string>((resolve, reject): void => {
        this.worker ??= this.start();
        this.waiting.push({ resolve, reject });
        this.worker.postMessage({
          request: JSON.stringify({ [name]: details }),
        } satisfies ToWorker);
      });
      const reply = JSON.parse(text) as Reply;
      this.keep(reply);
      if ("refused" in reply.outcome) throw new Refusal(reply.outcome.refused);
      return (reply.outcome.served as Gives)[name];
    } finally {
      clearTimeout(bar);
      byId("working").hidden = true;
      byId("work").removeAttribute("value");
    }
  }

  private start(): Worker {
    const script = new Blob([WORKER_SCRIPT], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    const failed = (cause: string): void =>
      this.stop(
        new Stopped(`The tutor has stopped (${cause}). Reload the page, or try another browser.`),
      );
    worker.addEventListener("error", (): void => failed("this page may not run a worker"));
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>): void => {
      if ("reply" in data) this.waiting.shift()?.resolve(data.reply);
      else if ("work" in data) byId("work").setAttribute("value", String(data.work));
      else failed(data.failure);
    });
    const [module, course] = [byId("tutor").textContent, byId("course").textContent];
    worker.postMessage({ module, course } satisfies ToWorker);
    return worker;
  }

  /** A search cannot be interrupted, so its worker is ended. The next request starts another. */
  private stop(reason: Stopped): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }
}
