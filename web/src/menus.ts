// The list of lessons, and the form that starts a quiz.

import { byId, make } from "./dom";
import type { Home, ScoredLesson } from "./protocol";
import { address } from "./routes";

export function drawLessons({ lessons, next }: Home): void {
  const done = lessons.filter(({ status }): boolean => status === "done").length;
  const noun = lessons.length === 1 ? "lesson" : "lessons";
  byId("tally").textContent = `${done} of ${lessons.length} ${noun} done`;
  const [following, link] = [lessons.find(({ id }): boolean => id === next), byId("continue")];
  link.hidden = !following;
  if (following) {
    link.textContent = `${following.status === "new" ? "Start" : "Continue"}: ${following.title}`;
    link.setAttribute("href", address("learn", { lesson: following.id }));
  }
  const parts = byId("parts");
  parts.replaceChildren();
  lessons.forEach((lesson, index): void => {
    if (index === 0 || lesson.part !== lessons[index - 1]?.part) {
      const title = lesson.part ?? (index === 0 ? "Lessons" : "Other lessons");
      parts.append(make("h2", {}, title), make("ol", { class: "list" }));
    }
    parts.lastElementChild?.append(make("li", {}, lessonLink(lesson, index + 1)));
  });
}

function lessonLink(lesson: ScoredLesson, number: number): HTMLElement {
  const { id, title, summary, status, finished, questions, score, is_homework } = lesson;
  const done = is_homework ? "Handed in" : "Done";
  const standing = {
    new: "",
    started: `${finished} of ${questions} questions${is_homework ? ", to hand in" : ""}`,
    done: score === null || is_homework ? done : `${done}, ${Math.round(score)}%`,
  }[status];
  return make(
    "a",
    { href: address("learn", { lesson: id }), class: `entry ${status}` },
    make("span", { class: "badge", "aria-hidden": "true" }, status === "done" ? "✓" : `${number}`),
    make("span", { class: "words" }, make("b", {}, title), make("small", {}, summary ?? "")),
    make("span", { class: "standing" }, standing),
  );
}
