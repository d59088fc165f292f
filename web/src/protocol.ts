// What the page and the tutor say to each other. `src/web` has the Rust side.

export interface Course {
  name: string;
  title: string;
  is_for_lms: boolean;
}

export interface Student {
  name: string;
  id: string | null;
}

export interface Home {
  lessons: LessonLine[];
  /** The id of the lesson to go on with. */
  next: string | null;
  is_new: boolean;
  skills: Skill[];
  /** Whether any lesson is a built-in one, and so teaches a skill of the quiz. */
  teaches_skills: boolean;
  games: { title: string; position: string; lesson: string | null }[];
  report: Report;
}

export interface LessonLine {
  id: string;
  title: string;
  summary: string | null;
  part: string | null;
  status: "new" | "started" | "done";
  questions: number;
  finished: number;
  score: number | null;
}

export interface Skill {
  name: string;
  summary: string;
  is_met: boolean;
  /** Of the streak that masters it. */
  share: number;
  standing: string;
}

/** A lesson, quiz or game as it now stands. */
export interface Shown {
  title: string | null;
  place: [noun: string, at: number, of: number] | null;
  /** The tutor has escaped all text in `html`. */
  sections: { id: number; kind: string; html: string }[];
  /** What the text box is for, if an answer is awaited. */
  prompt: string | null;
  example: string | null;
  wants_text: boolean;
  is_over: boolean;
  /** One with an `item` is picked into a list, and not sent. */
  answers: (Command & { ink: string; item?: string })[];
  /** How many of the listed positions the answer names, if it names any. */
  members: "one" | "all" | null;
  controls: { proceed: string | null; usual: Command[]; more: Command[] };
  pointing: Pointing;
}

export interface Command {
  label: string;
  line: string;
}

export interface Pointing {
  /** The section that has the spots. */
  board: number | null;
  marks: Mark[];
  is_choice: boolean;
  is_midway: boolean;
  /** Whether all the moves are asked for, and those so far. */
  is_list: boolean;
  listed: string;
}

export interface Mark {
  target: string;
  light: string | null;
  /** A target that has one can be picked now. */
  label: string | null;
  is_move: boolean;
}

/** An answer, or else a step towards one. `start` has to be finished by typing. */
export type Picked = { shown: Shown } | { pointing: Pointing; start?: string };

/** What an LMS is told. */
export interface Report {
  /** `null` until a question that is marked has a result. */
  score: number | null;
  is_complete: boolean;
  /** Whether the student has done more than look. */
  has_work: boolean;
  bookmark: string;
}

export type Fields = Record<string, string>;
type Nothing = Record<string, never>;

/** Each request, with what it takes and what it gives. */
export interface Requests {
  load: [{ journal: string; bookmark: string }, null];
  home: [Nothing, Home];
  learn: [Fields, Shown];
  quiz: [Fields, Shown];
  play: [Fields, Shown];
  send: [{ line: string }, Shown];
  pick: [{ target: string }, Picked];
  hover: [{ target: string | null }, Pointing];
  cancel: [Nothing, Pointing];
  student: [Student, Student];
  export: [Student, { name: string; text: string }];
  reset: [Nothing, null];
}

export interface Reply {
  value?: unknown;
  /** A message for the student. */
  error?: string;
  /** Lines to add to the journal. */
  journal: string;
  report?: Report;
}

export type ToWorker = { module: string; course: string } | { request: string };
export type FromWorker = { reply: string } | { work: number } | { failure: string };
