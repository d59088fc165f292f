// The editor's tutor, which is the player's WebAssembly.

import { type Gives, type Takes, TutorWorker } from "../tutor-worker";
import type { Sources } from "../worker";
import { kit } from "./kit";

const MODULE = /id="tutor"[^>]*>([^<]*)/.exec(kit.player)?.[1] ?? "";

export function newTutor(): TutorWorker {
  return new TutorWorker({
    sources: (): Sources => ({ module: MODULE, course: kit.blank_course }),
    failure: (cause): Error => new Error(`The tutor has stopped (${cause}).`),
  });
}

/** In a worker of its own, so that it neither waits for a check nor ends with one. */
export async function askOnce<Name extends keyof Takes>(
  name: Name,
  details: Takes[Name],
): Promise<Gives[Name]> {
  const tutor = newTutor();
  try {
    return await tutor.ask(name, details);
  } finally {
    tutor.stop();
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
