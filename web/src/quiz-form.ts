// The quiz's menu: the quiz that was left, and the skills to tick.

import { byId, make } from "./dom";
import type { Home, OpenQuiz, SkillLine } from "./protocol";
import { startNewQuiz } from "./quiz";
import { address } from "./routes";

export function drawQuiz(home: Home): void {
  const form = byId<HTMLFormElement>("quiz-form");
  // What the student has ticked stays for their next visit to the form.
  const ticked = tickedIn(form);
  const groups = new Map<string, SkillLine[]>();
  for (const skill of home.skills) {
    groups.set(skill.group, [...(groups.get(skill.group) ?? []), skill]);
  }
  const drawn = [...groups].map(([title, skills]): HTMLDetailsElement => {
    const group = skillGroup(title, skills, ticked);
    group.open = skills.some(
      ({ name, is_own, is_met }): boolean => is_own || is_met || ticked.includes(name),
    );
    return group;
  });
  if (drawn[0] && !drawn.some(({ open }): boolean => open)) drawn[0].open = true;
  byId("skills").replaceChildren(...drawn);
  const firstBuiltIn = drawn.find((group): boolean => !group.matches(".own"));
  if (!home.teaches_skills) {
    const note = "These are nimr's own games, which this course may not teach.";
    firstBuiltIn?.before(make("p", { id: "quiz-note" }, note));
  }
  drawOpenQuiz(home.open_quiz);
  countTicks();
  form.oninput = countTicks;
  form.onsubmit = (event): void => {
    event.preventDefault();
    const seed = byId<HTMLInputElement>("quiz-seed").value.trim();
    const chosen = tickedIn(form);
    const skills = chosen.length > 0 ? chosen : usualSkills(home, seed !== "");
    startNewQuiz({
      skills: skills.join(),
      count: byId<HTMLInputElement>("quiz-count").value,
      seed,
    });
  };
  byId("untick").onclick = (): void => {
    for (const box of tickedBoxes(form)) box.checked = false;
    countTicks();
    byId("start-quiz").focus();
  };
}

/** Left to itself, the tutor follows the built-in course. A seeded quiz is the same for everyone. */
function usualSkills({ skills, teaches_skills }: Home, isSeeded: boolean): string[] {
  if (teaches_skills) return [];
  const own = skills.filter(({ is_own }): boolean => is_own);
  const met = skills.filter(({ is_met }): boolean => is_met);
  return (isSeeded || met.length === 0 ? own : met).map(({ name }): string => name);
}

function drawOpenQuiz(quiz: OpenQuiz | null): void {
  const link = byId<HTMLAnchorElement>("open-quiz");
  link.hidden = !quiz;
  if (!quiz) return;
  const { skills, count, seed, number } = quiz;
  link.href = address("questions", { skills, count: String(count), seed: seed ?? "" });
  const which = seed === null ? "your quiz" : `quiz ${seed}`;
  link.textContent = `Go on with ${which}: question ${number} of ${count}`;
}

function skillGroup(title: string, skills: SkillLine[], ticked: string[]): HTMLDetailsElement {
  const mastered = skills.filter(({ share }): boolean => share === 1).length;
  const summary = make(
    "summary",
    {},
    make("b", {}, title),
    make("span", { class: "ticks" }),
    make("small", {}, `${mastered} of ${skills.length} mastered`),
  );
  const rows = skills.map((skill): Node => skillRow(skill, ticked.includes(skill.name)));
  const list = make("div", { role: "group", "aria-label": title }, ...rows);
  return make("details", { class: skills[0]?.is_own ? "list own" : "list" }, summary, list);
}

function skillRow({ name, summary, share, standing }: SkillLine, isTicked: boolean): HTMLElement {
  const box = make("input", { type: "checkbox", value: name });
  box.checked = isTicked;
  const meter = make("progress", { value: share, "aria-hidden": "true" });
  return make(
    "label",
    { class: "entry" },
    box,
    make("span", { class: "words" }, make("b", {}, name), make("small", {}, summary)),
    make("span", { class: "standing" }, meter, standing),
  );
}

function tickedBoxes(root: Element): HTMLInputElement[] {
  return [...root.querySelectorAll<HTMLInputElement>("input:checked")];
}

function tickedIn(root: Element): string[] {
  return tickedBoxes(root).map(({ value }): string => value);
}

/** A group that is closed still shows that it has ticks. */
function countTicks(): void {
  for (const group of byId("skills").querySelectorAll("details")) {
    const count = tickedIn(group).length;
    group.querySelector(".ticks")?.replaceChildren(count > 0 ? `${count} ticked` : "");
  }
  const count = tickedIn(byId("skills")).length;
  const isSeeded = byId<HTMLInputElement>("quiz-seed").value.trim() !== "";
  const usual = isSeeded ? "The usual skills" : "What you need most";
  const chosen = count === 1 ? "1 skill" : `${count} skills`;
  byId("quiz-choice").textContent = count > 0 ? chosen : usual;
  byId("untick").hidden = count === 0;
}
