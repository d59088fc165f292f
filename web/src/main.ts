// Starts the page, and shows what its address asks for.

import { Attempt } from "./attempt";
import { Desk } from "./desk";
import { byId, clearNotices, notify } from "./dom";
import { Gallery } from "./gallery";
import { download, showForCopying } from "./hand-in";
import { Input } from "./input";
import { followKeys } from "./keys";
import { Lms } from "./lms";
import { Marks } from "./marks";
import { drawLessons } from "./menus";
import { followLink, offerWaysOn } from "./onward";
import { OpenBoard, linkOf } from "./open-board";
import { followPresses } from "./presses";
import { IS_PREVIEW, followEditor } from "./preview";
import type { Course, HandInFile, Home, ScoredLesson, Shown } from "./protocol";
import { openingOfQuiz } from "./quiz";
import { drawQuiz } from "./quiz-form";
import { Resumption } from "./resuming";
import {
  type Fields,
  MENUS,
  type Menu,
  RUNS,
  type Run,
  address,
  currentRoute,
  faultOfRoute,
  go,
  isRun,
} from "./routes";
import { Stage } from "./stage";
import { Store } from "./storage";
import { StudentDialog, describe } from "./students";
import { Interrupted } from "./tutor";
import { UnsentAnswer } from "./unsent";
import { RecordingTutor } from "./work";

const NO_LMS =
  "This page was made for a course site, and cannot find one, so no mark is reported. " +
  "Open it from the site, or download your hand-in.";
const NOT_SAVED =
  "This browser cannot save your progress, because its storage is blocked or full. " +
  "You can go on, but download your hand-in before you close the page.";
const IN_REVIEW =
  "The course site has opened this for review or preview, so nothing that you do here is recorded.";

const course = JSON.parse(byId("course").textContent) as Course;
const lms = course.is_for_lms ? await Lms.connect() : undefined;
const attempt = lms && new Attempt(course.name, lms.launch);
const store = new Store("localStorage", attempt?.name ?? course.name, (): void => warn(NOT_SAVED));
const tab = new Store("sessionStorage", attempt?.name ?? course.name);
store.isReadOnly = lms?.launch.isReview ?? IS_PREVIEW;
const warnings = new Set<string>();
const desk = new Desk(store, tab, attempt?.enrolment);
const marks = lms && attempt && new Marks(lms, attempt, store, tab, resend);
const tutor = new RecordingTutor(desk, marks, warn);
const students = new StudentDialog(desk, tutor, queue, followStudent);
const stage = new Stage(desk);
const input = new Input(stage, tutor, queue, followScreen);
const unsent = new UnsentAnswer(stage, tutor, tab);
const resumption = new Resumption(desk);
const gallery = new Gallery(tutor, queue);
const openBoard = new OpenBoard(input, gallery);

let [tasks, unfinished] = [Promise.resolve(), 0];

function queue(task: () => Promise<void>): void {
  byId("main").ariaBusy = String(++unfinished > 0);
  tasks = tasks
    .then(task)
    .catch(recover)
    .finally((): void => void (byId("main").ariaBusy = String(--unfinished > 0)));
}

/** Says what has gone wrong, on the menu of the run that cannot go on. */
async function recover(error: unknown): Promise<void> {
  const { name, fields } = currentRoute();
  if (error instanceof Interrupted && (name === "game" || name === "board")) {
    clearNotices();
    notify(error.message);
    // The switches of an open board would start the search again.
    return showRun(name, { ...fields, values: "", wins: "" }, true).catch(recover);
  }
  const menu = name && isRun(name) ? RUNS[name].menu : undefined;
  notify(error instanceof Error ? error.message : String(error));
  if (!menu) return;
  history.replaceState(null, "", address(menu));
  await showMenu(menu).catch((): void => undefined);
}

/** Each warning is given once. */
function warn(message: string): void {
  if (!warnings.has(message)) notify(message, true);
  warnings.add(message);
}

function resend(): void {
  queue(async (): Promise<void> => {
    await tutor.catchUp();
    marks?.send();
  });
}

function followStudent(hasSwitched: boolean): void {
  showWho();
  if (hasSwitched) return go("lessons");
  // Another number means other questions.
  queue(async (): Promise<void> => {
    if (openLesson(await tutor.ask("home", {}))?.is_personal) await follow();
  });
}

/** The lesson that the address names. */
function openLesson({ lessons }: Home): ScoredLesson | undefined {
  const { name, fields } = currentRoute();
  return lessons.find(({ id }): boolean => name === "learn" && id === fields.lesson);
}

function followOtherTabs(): void {
  students.askIfInDoubt();
  if (currentRoute().name === "lessons") queue((): Promise<void> => showMenu("lessons"));
  // Some sites save all that a tab has set when it closes, so even an idle one keeps up.
  if (marks) resend();
}

async function follow(): Promise<void> {
  const { name, fields } = currentRoute();
  clearNotices();
  const fault = faultOfRoute();
  if (fault) {
    notify(fault);
    const menu = name && isRun(name) ? RUNS[name].menu : (name ?? "lessons");
    history.replaceState(null, "", address(menu));
    return showMenu(menu);
  }
  if (name) return isRun(name) ? startRun(name, fields) : showMenu(name);
  const { is_new, next } = await tutor.ask("home", {});
  const start = is_new && next ? address("learn", { lesson: next }) : address("lessons");
  history.replaceState(null, "", start);
  return follow();
}

function reveal(view: Menu | "run", menu: Menu): void {
  for (const id of [...MENUS, "run"]) byId(id).hidden = id !== view;
  const isOnBoard = currentRoute().name === "board";
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === address(isOnBoard ? "board" : menu) ? "page" : null;
  }
  byId("leave").setAttribute("href", address(menu));
  showWho();
}

function showWho(): void {
  const student = desk.student();
  byId("who").textContent = student?.name ?? "Your name";
  byId("download").textContent = `Download hand-in${student ? ` as ${describe(student)}` : ""}`;
}

async function showMenu(menu: Menu): Promise<void> {
  const home = await tutor.ask("home", {});
  showGames(home);
  if (menu === "play") await gallery.draw();
  else ({ lessons: drawLessons, quiz: drawQuiz })[menu](home);
  if (byId(menu).hidden) scrollTo(0, 0);
  reveal(menu, menu);
}

function showGames({ has_games }: Home): void {
  for (const id of ["to-play", "to-board", "type-position"]) byId(id).hidden = !has_games;
  byId("no-play").hidden = has_games;
}

async function startRun(name: Run, fields: Fields): Promise<void> {
  await tutor.recordDrafts();
  const home = await tutor.ask("home", {});
  const lesson = openLesson(home);
  const student = desk.student();
  showGames(home);
  // Someone who gave only a name is asked once more, unless a course site has named them.
  const lacksNumber = student?.id === null && lesson?.status === "new" && !lms?.launch.student;
  if (!lesson?.is_personal || (student && !lacksNumber)) return showRun(name, fields);
  // Cancel leaves the student at the list, where the lesson's link has to work.
  history.replaceState(null, "", address("lessons"));
  await showMenu("lessons");
  students.askForNumber((): void => {
    history.replaceState(null, "", address(name, fields));
    queue((): Promise<void> => showRun(name, fields));
  });
}

async function showRun(name: Run, fields: Fields, is_after_stop = false): Promise<void> {
  const opening = name === "questions" ? openingOfQuiz(fields) : undefined;
  const student = name === "learn" ? desk.student() : undefined;
  const details = { ...fields, student, opening, saved: resumption.begin(), is_after_stop };
  const shown = await tutor.ask(RUNS[name].request, details);
  stage.clear();
  reveal("run", RUNS[name].menu);
  await input.show(shown);
  await unsent.restore();
}

/** Does what each new screen of a run needs beside its drawing. */
async function followScreen(shown: Shown): Promise<void> {
  const { saved, switchboard } = shown;
  const link = switchboard ? address("board", linkOf(switchboard)) : undefined;
  if (saved) resumption.keep(saved, link);
  await openBoard.draw(shown);
  if (shown.is_over) await offerWaysOn(shown, tutor, desk, lms !== undefined, handIn);
}

function handIn(deliver: (file: HandInFile) => void): void {
  const student = desk.student();
  if (!student) return students.open((): void => handIn(deliver));
  queue(async (): Promise<void> => {
    await tutor.recordDrafts();
    deliver(await tutor.ask("export", { student, sheet: null }));
    if (currentRoute().name === "lessons") await showMenu("lessons");
  });
}

function confirmReset(): void {
  const dialog = byId<HTMLDialogElement>("confirm");
  byId("confirm-no").onclick = (): void => dialog.close();
  byId("confirm-yes").onclick = (): void => {
    dialog.close();
    queue(async (): Promise<void> => {
      // A reset keeps what is written for a homework.
      await tutor.recordDrafts();
      await tutor.ask("reset", {});
      await showMenu("lessons");
    });
  };
  dialog.showModal();
}

if (course.is_for_lms && !lms) warn(NO_LMS);
if (lms?.launch.isReview) warn(IN_REVIEW);
if (lms) {
  byId<HTMLButtonElement>("who").disabled = lms.launch.student !== undefined;
  byId("reset").hidden = true;
  byId("keeping").textContent = lms.launch.isReview
    ? IN_REVIEW
    : "Your mark goes to the course site as you work.";
}
followKeys(input);
followPresses(input);

byId("run").addEventListener("click", followLink);
byId("download").addEventListener("click", (): void => handIn(download));
byId("copy").addEventListener("click", (): void => handIn(showForCopying));
byId("reset").addEventListener("click", confirmReset);
byId("who").addEventListener("click", (): void => students.open());
addEventListener("storage", followOtherTabs);
// A page that Back brings out of the browser's cache has missed what happened meanwhile.
addEventListener("pageshow", ({ persisted }): void => void (persisted && followOtherTabs()));
if (IS_PREVIEW) {
  followEditor(queue, async (request): Promise<void> => {
    for (const [key] of desk.drafts()) desk.keepDraft(key, "");
    const shown = await tutor.ask("preview", request);
    stage.clear();
    reveal("run", "lessons");
    await input.show(shown);
  });
} else {
  addEventListener("hashchange", (): void => queue(follow));
  queue(follow);
  students.askIfInDoubt();
}
