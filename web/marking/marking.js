// The script of `nimr mark -o`. It goes into the page as it is, so that no build needs Node.
// The rules for marks are those of src/progress/marks/standing.rs.

/**
 * @typedef {{ line: string, points: number, ticked: boolean }} Tick
 *
 * @typedef {object} Mark
 * @property {string} time
 * @property {string} id
 * @property {string[]} replaces
 * @property {string} lesson
 * @property {string} question
 * @property {string} student
 * @property {string} answer
 * @property {string} text
 * @property {number | null} points
 * @property {number} of
 * @property {Tick[]} rubric
 * @property {string} comment
 *
 * @typedef {object} Answer `PageAnswer` in src/cli/marking/page.rs.
 * @property {Mark} blank
 * @property {Mark[]} latest
 * @property {Mark | null} kept
 * @property {string} title
 * @property {number} question
 * @property {number} reopening
 * @property {number} text
 * @property {number[]} lines
 */

/** Each mark is stored under its own id, so two tabs never write over each other. */
const STORED = "nimr-marks/1/";

/** @type {{ name: string, file: { marks: Mark[] }, answers: Answer[] }} */
const { name: fileName, file, answers } = JSON.parse(byId("data").textContent);
const DOWNLOAD = `${fileName.replace(/\.json$/i, "")}-from-page.json`;
const idsInFile = new Set(file.marks.map((mark) => mark.id));
const addresses = new Set(answers.map((answer) => address(answer.blank)));
const place = /** @type {HTMLSelectElement} */ (byId("place"));
const points = /** @type {HTMLInputElement} */ (byId("points"));
const comment = /** @type {HTMLTextAreaElement} */ (byId("comment"));

/**
 * The marks that were given in this browser and that the file lacks, by id.
 * @type {Map<string, Mark>}
 */
const given = new Map();
/**
 * The answers that were on show before this one.
 * @type {number[]}
 */
const trail = [];
let at = 0;
/** Whether the answer was marked already when it came up. Then going on passes over none. */
let isRevisit = false;
/**
 * The mark that is being made. Each tick or letter rewrites it, until it is left or downloaded.
 * @type {Mark | undefined}
 */
let underWay;
let hasUnstoredMarks = false;

/** @type {(id: string) => HTMLElement} */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(number: number) => Node} */
function template(number) {
  return /** @type {HTMLTemplateElement} */ (byId(`t${number}`)).content.cloneNode(true);
}

/** @type {() => Answer} */
function current() {
  return /** @type {Answer} */ (answers[at]);
}

/** @type {(mark: Mark) => string} */
function address(mark) {
  return `${mark.student} ${mark.lesson} ${mark.question}`;
}

/** @type {(ticks: Tick[]) => string} */
function inAnyOrder(ticks) {
  return JSON.stringify(ticks.map((tick) => `${tick.points} ${tick.line}`).sort());
}

/** @type {(mark: Mark) => Tick[]} */
function ticked(mark) {
  return mark.rubric.filter((tick) => tick.ticked);
}

/** @type {(mark: Mark, other: Mark) => boolean} */
function shareRubric(mark, other) {
  return mark.of === other.of && inAnyOrder(mark.rubric) === inAnyOrder(other.rubric);
}

/** @type {(mark: Mark, other: Mark) => boolean} */
function agree(mark, other) {
  const shareTicks = inAnyOrder(ticked(mark)) === inAnyOrder(ticked(other));
  return mark.points === other.points && mark.comment === other.comment && shareTicks;
}

/**
 * The marks of this very text that none has replaced. The last is the one that stands.
 * @type {(answer: Answer) => Mark[]}
 */
function latest(answer) {
  const { blank } = answer;
  const own = [...given.values()].filter((mark) => {
    if (mark.text !== blank.text) return false;
    if (addresses.has(address(mark))) return address(mark) === address(blank);
    return mark.answer !== "" && mark.answer === blank.answer;
  });
  const replaced = new Set(own.flatMap((mark) => mark.replaces));
  return [...answer.latest, ...own]
    .filter((mark) => !replaced.has(mark.id))
    .sort((one, other) => Date.parse(one.time) - Date.parse(other.time))
    .sort((one, other) => Number(one.points !== null) - Number(other.points !== null));
}

/** @type {(answer: Answer) => "open" | "to look at again" | "marked"} */
function state(answer) {
  const marks = latest(answer);
  const last = marks.at(-1);
  if (!last || last.points === null || last.of !== answer.blank.of) return "open";
  const isSettled = shareRubric(last, answer.blank) && marks.every((mark) => agree(mark, last));
  return isSettled ? "marked" : "to look at again";
}

/**
 * What the marker goes on from. Under another rubric, that is only the comment.
 * @type {() => Mark}
 */
function draft() {
  const { blank } = current();
  const last = latest(current()).at(-1) ?? blank;
  if (!shareRubric(last, blank)) return { ...blank, comment: last.comment };
  const lines = ticked(last).map((tick) => tick.line);
  const rubric = blank.rubric.map((tick) => ({ ...tick, ticked: lines.includes(tick.line) }));
  return { ...blank, rubric, points: last.points, comment: last.comment };
}

/** @type {() => void} */
function readStorage() {
  const lessons = new Set(answers.map((answer) => answer.blank.lesson));
  const answerIds = new Set(answers.map((answer) => answer.blank.answer));
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(STORED))) {
      /** @type {Mark} */
      const mark = JSON.parse(localStorage.getItem(key) ?? "");
      // Pages that are opened from a disk may all share one storage.
      const isOurs = lessons.has(mark.lesson) || answerIds.has(mark.answer);
      const isNew = mark.time > (given.get(mark.id)?.time ?? "");
      // A browser has room for a few thousand marks, so those that the file has make way.
      if (idsInFile.has(mark.id)) localStorage.removeItem(key);
      else if (isOurs && isNew) given.set(mark.id, mark);
    }
  } catch {
    byId("unstored").hidden = false;
  }
}

/** @type {(mark: Mark) => void} */
function give(mark) {
  const random = crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
  const id = underWay?.id ?? random.toString(16).padStart(16, "0");
  const seen = latest(current()).map((seen) => seen.id);
  const replaces = [...(underWay?.replaces ?? []), ...seen.filter((other) => other !== id)];
  underWay = { ...mark, time: new Date().toISOString(), id, replaces };
  given.set(id, underWay);
  try {
    localStorage.setItem(STORED + id, JSON.stringify(underWay));
  } catch {
    hasUnstoredMarks = true;
    byId("unstored").hidden = false;
  }
  drawMark();
}

/** @type {(isTicked: (tick: Tick, index: number) => boolean) => Mark} */
function withTicks(isTicked) {
  const mark = draft();
  mark.rubric = mark.rubric.map((tick, index) => ({ ...tick, ticked: isTicked(tick, index) }));
  const thousandths = ticked(mark).reduce((sum, tick) => sum + Math.round(tick.points * 1000), 0);
  return { ...mark, points: thousandths / 1000 };
}

/** @type {(line: number) => void} */
function toggle(line) {
  give(withTicks((tick, index) => tick.ticked !== (index === line)));
}

/**
 * `null` for an empty box, and `undefined` for what cannot be the points.
 * @type {() => number | null | undefined}
 */
function typedPoints() {
  const typed = points.value.trim().replace(",", ".");
  if (typed === "") return null;
  const isFit = /^\d*\.?\d{0,3}$/.test(typed) && Number(typed) <= current().blank.of;
  return isFit ? Number(typed) : undefined;
}

/** @type {() => void} */
function givePoints() {
  // On the way to a refused 15, the 1 must not stay behind as the mark.
  give({ ...draft(), points: typedPoints() ?? null });
}

/** @type {() => void} */
function giveComment() {
  const { blank } = current();
  const { points, of, rubric } = latest(current()).at(-1) ?? blank;
  // Half of a character would make the file unreadable.
  const text = new TextDecoder().decode(new TextEncoder().encode(comment.value.trim()));
  give({ ...blank, points, of, rubric, comment: text });
}

/** @type {(mark: Mark) => string} */
function inWords(mark) {
  return mark.points === null ? "no points yet" : `${mark.points} of ${mark.of}`;
}

/** @type {() => string} */
function stateInWords() {
  const answer = current();
  if (typedPoints() === undefined) return `Not marked: give a number from 0 to ${answer.blank.of}.`;
  if (answer.blank.of === 0) return "This question has no points.";
  if (state(answer) === "marked") return `Saved: ${inWords(draft())}.`;
  const earlier = latest(answer).filter((mark) => mark.points !== null);
  return earlier.length > 0 ? `To mark. Earlier: ${earlier.map(inWords).join("; ")}.` : "To mark.";
}

/** @type {() => void} */
function drawMark() {
  const mark = draft();
  const { kept } = current();
  for (const [index, box] of [...byId("rubric").querySelectorAll("input")].entries()) {
    box.checked = mark.rubric[index]?.ticked ?? false;
  }
  if (document.activeElement !== points) points.value = String(mark.points ?? "");
  if (comment.value.trim() !== mark.comment) comment.value = mark.comment;
  byId("keep").hidden = !kept || state(current()) === "marked";
  byId("keep").textContent = kept ? `Keep the earlier mark: ${inWords(kept)}` : "";
  byId("state").textContent = stateInWords();
  drawPlace(at);
}

/**
 * Only one line changes with each key, and a class may have a thousand answers.
 * @type {(index: number) => void}
 */
function drawPlace(index) {
  const answer = /** @type {Answer} */ (answers[index]);
  const option = /** @type {HTMLOptionElement} */ (place.options[index]);
  option.dataset.state = state(answer);
  option.text = `${index + 1} of ${answers.length}: ${option.dataset.state} (${answer.title})`;
  if (index === at) drawTally();
}

/** @type {() => void} */
function drawTally() {
  const states = [...place.options].map((option) => option.dataset.state);
  const marked = states.filter((state) => state !== "open").length;
  const left = states.filter((state) => state !== "marked").length;
  const advice = left === 0 ? " Download the marks to finish." : "";
  const doubtful = left - (answers.length - marked);
  const doubts = doubtful > 0 ? ` To look at again: ${doubtful}.` : "";
  byId("tally").textContent = `Marked: ${marked} of ${answers.length}.${doubts}${advice}`;
}

/** @type {(line: number, index: number) => HTMLElement} */
function checkbox(line, index) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  box.addEventListener("change", () => toggle(index));
  const words = document.createElement("span");
  words.append(`${index + 1}. `, template(line));
  const label = document.createElement("label");
  label.append(box, words, ` (${current().blank.rubric[index]?.points})`);
  return label;
}

/** @type {(index: number) => void} */
function show(index) {
  at = index;
  underWay = undefined;
  const answer = current();
  isRevisit = state(answer) === "marked";
  place.selectedIndex = at;
  byId("title").textContent = answer.title;
  byId("reopening").replaceChildren(isRevisit ? "" : template(answer.reopening));
  byId("question").replaceChildren(template(answer.question));
  byId("text").replaceChildren(template(answer.text));
  byId("rubric").replaceChildren(...answer.lines.map(checkbox));
  byId("scoring").hidden = answer.blank.of === 0;
  byId("worth").textContent = `of ${answer.blank.of}`;
  if (document.activeElement !== place) byId("title").focus({ preventScroll: true });
  scrollTo(0, 0);
  drawMark();
}

/** @type {(index: number) => void} */
function goTo(index) {
  if (index !== at) trail.push(at);
  show(index);
}

/**
 * To the next answer that is open. After the last, the search starts again.
 * @type {() => void}
 */
function skip() {
  const open = answers.flatMap((answer, index) => (state(answer) === "marked" ? [] : [index]));
  const next = open.find((index) => index > at) ?? open[0];
  if (next === undefined) byId("download").focus();
  else goTo(next);
}

/** @type {() => void} */
function goOn() {
  if (typedPoints() === undefined) return;
  if (current().blank.of === 0 && state(current()) !== "marked") give({ ...draft(), points: 0 });
  if (isRevisit && at + 1 < answers.length) goTo(at + 1);
  else skip();
}

/** @type {() => void} */
function download() {
  readStorage();
  underWay = undefined;
  const text = JSON.stringify({ ...file, marks: [...file.marks, ...given.values()] }, null, 2);
  const href = URL.createObjectURL(new Blob([text, "\n"], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: DOWNLOAD }).click();
  hasUnstoredMarks = false;
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  all: () => give({ ...withTicks(() => true), points: current().blank.of }),
  none: () => give(withTicks(() => false)),
  keep: () => give(current().kept ?? draft()),
  back: () => show(trail.pop() ?? Math.max(at - 1, 0)),
  skip,
  next: goOn,
  download,
};

/** @type {Record<string, string>} */
const KEYS = { a: "all", 0: "none", k: "keep", b: "back", s: "skip", c: "comment", p: "points" };

/** @type {(event: KeyboardEvent) => void} */
function press(event) {
  const { key, target } = event;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  const isTyping = target === comment || target === points || target === place;
  const takesEnter = target instanceof Element && target.matches("button, a, textarea, select");
  const control = document.getElementById(KEYS[key.toLowerCase()] ?? "");
  if (event.isComposing) return;
  if (key === "Enter" && (hasModifier || !takesEnter)) {
    if (!event.repeat) goOn();
  } else if (key === "Escape") {
    byId("title").focus({ preventScroll: true });
  } else if (isTyping || hasModifier) {
    return;
  } else if (/^[\d.]$/.test(key) && current().lines.length === 0) {
    // The key itself then goes into the box.
    points.focus();
    points.select();
    return;
  } else if (/^[1-9]$/.test(key) && Number(key) <= current().lines.length) {
    toggle(Number(key) - 1);
  } else if (control instanceof HTMLButtonElement) {
    if (!control.hidden) control.click();
  } else if (control) {
    control.focus();
    if (control === points) points.select();
  } else {
    return;
  }
  event.preventDefault();
}

/** @type {() => void} */
function drawPlaces() {
  readStorage();
  answers.forEach((_, index) => drawPlace(index));
  drawTally();
}

/** @type {() => void} */
function start() {
  for (const [id, act] of Object.entries(BUTTONS)) {
    byId(id).addEventListener("click", (event) => {
      // The second half of a double click would pass over an answer.
      if (event.detail > 1) return;
      // After a click, Enter should go on, and not press the button again.
      if (event.detail === 1) byId("title").focus({ preventScroll: true });
      act();
    });
  }
  points.addEventListener("input", givePoints);
  comment.addEventListener("input", giveComment);
  place.addEventListener("change", () => goTo(place.selectedIndex));
  addEventListener("keydown", press);
  addEventListener("storage", () => {
    drawPlaces();
    drawMark();
  });
  addEventListener("beforeunload", (event) => {
    if (hasUnstoredMarks) event.preventDefault();
  });
  byId("merging").textContent = `--marks ${fileName}\n--marks ${DOWNLOAD}`;
  place.append(...answers.map(() => new Option()));
  drawPlaces();
  const states = answers.map(state);
  const first = states.includes("open") ? "open" : "to look at again";
  show(Math.max(states.indexOf(first), 0));
}

start();
