// Generated from src/web by `UPDATE_PROTOCOL=1 cargo test protocol`: do not edit.

export type AnswerButton = { label: string, line: string, ink: string,
/**
 * A button that has one is picked into a list, and not sent.
 */
item: TargetName | null, };

export type Board = {
/**
 * From the same count as a section's.
 */
id: number,
/**
 * The boards of one game share it, and their coordinates.
 */
room: number,
/**
 * The same picture for ever narrower windows.
 */
drawings: Array<Drawing>,
/**
 * Who is to move, and then the rules in brief.
 */
caption: Array<string>,
/**
 * HTML that is read together with the picture, such as its table.
 */
beside: string | null, };

export type BoardLink = { lesson?: string, position?: string, values?: string, wins?: string,
/**
 * Never from the link itself.
 */
saved?: string, };

export type Button = { label: string, line: string, };

/**
 * Its places count UTF-16 units, as a script's strings do.
 */
export type Checked = { faults: Array<PlacedFault>,
/**
 * Where each step starts.
 */
steps: Array<number>,
/**
 * The paths of the pictures that it names, whether or not they are there.
 */
pictures: Array<string>,
/**
 * Whether students get numbers of their own.
 */
is_varied: boolean,
/**
 * The course of this one lesson, as JSON, unless there is an error.
 */
course: string | null, };

export type Controls = {
/**
 * What Enter does at a pause.
 */
proceed: string | null, usual: Array<Button>,
/**
 * Those that wait in a menu.
 */
more: Array<Button>, };

export type Course = {
/**
 * The browser keeps progress under it.
 */
name: string, title: string,
/**
 * Whether the page reports to a learning management system.
 */
is_for_lms: boolean, };

export type Drawing = { svg: string,
/**
 * The picture before the opponent's move, if the student has not seen that yet.
 */
before: string | null, };

/**
 * What `publish --editor` puts into the editor's page.
 */
export type EditorKit = {
/**
 * The students' page, with its gaps.
 */
player: string,
/**
 * A course of no lessons, as JSON, with which a worker starts.
 */
blank_course: string,
/**
 * The lesson that the editor was published with.
 */
own: OpenedLesson | null,
/**
 * A hash of that, by which its drafts are found again. Empty without it.
 */
origin: string,
/**
 * The template comes first.
 */
starting_points: Array<StartingPoint>, schema: unknown,
/**
 * The title of each built-in game, and a position of it.
 */
games: Array<[string, string]>, };

/**
 * A game in the gallery.
 */
export type GameCard = { title: string, lesson: string | null, sizes: number, usual_size: number,
/**
 * An author's game may have no position until one is typed.
 */
sample: Preview | null, };

/**
 * What the student has chosen so far.
 */
export type GameChoice = {
/**
 * Its place in the gallery.
 */
game: number | null, size: number, moves_first: boolean,
/**
 * Two people start from the usual position, whoever wins it.
 */
is_for_two: boolean,
/**
 * Unless it is blank, this takes the place of the size.
 */
typed: string, };

export type GameLink = {
/**
 * The lesson whose games the position may name.
 */
lesson?: string, position?: string, side?: string, opponent?: string, seed?: string,
/**
 * Neither of these comes from the link itself.
 */
saved?: string, is_after_stop?: boolean, };

export type GameOffer = { preview: Preview, lesson: string | null,
/**
 * What the student can hope for.
 */
prospect: string, };

export type HandInFile = { name: string, text: string, };

/**
 * What the menus show.
 */
export type Home = { lessons: Array<ScoredLesson>,
/**
 * The id of the lesson to go on with.
 */
next: string | null, is_new: boolean, skills: Array<SkillLine>, open_quiz: OpenQuiz | null,
/**
 * Whether any lesson is a built-in one, and so teaches a skill of the quiz.
 */
teaches_skills: boolean,
/**
 * Whether any is for free play.
 */
has_games: boolean, report: SiteReport, };

export type LessonLink = {
/**
 * Never from the link itself.
 */
student?: Student, lesson?: string, seed?: string,
/**
 * As [`super::reply::Shown`] gave it before a reload.
 */
saved?: string, };

export type Light = "offered" | "going" | "picked" | "focus";

/**
 * A lesson as it is being written.
 */
export type Manuscript = {
/**
 * Of its file. The lesson's id comes from it.
 */
name: string, text: string,
/**
 * Each file in base 64, by its path from the lesson's folder.
 */
pictures: { [key in string]: string }, };

/**
 * A target, as it is to be drawn.
 */
export type Mark = { target: TargetName, light: Light | null,
/**
 * What a screen reader calls it, if it can be picked now.
 */
label: string | null,
/**
 * Whether picking it makes a move, which `label` then names.
 */
is_move: boolean, };

/**
 * How many of a list of positions the answer names.
 */
export type MembersWanted = "one" | "all";

/**
 * The fields of the link that goes on with a quiz, and where that is.
 */
export type OpenQuiz = { skills: string, count: number, seed: string | null, number: number, };

export type OpenedLesson = { lesson: Manuscript,
/**
 * If the file's encoding is a guess.
 */
warning: string | null, };

/**
 * An answer, or else a step towards one.
 */
export type Picked = { shown: Shown, } | { pointing: Pointing,
/**
 * A line that has to be finished by typing.
 */
start: string | null, };

export type PlacedFault = { from: number, to: number, is_error: boolean, cause: string, fix: string, };

export type Pointing = { marks: Array<Mark>, is_choice: boolean, is_midway: boolean,
/**
 * Whether all the moves are asked for.
 */
is_list: boolean,
/**
 * The entries of the list so far.
 */
listed: string,
/**
 * The same, as `Relist` takes them.
 */
entries: Array<[string, TargetName | null]>, };

export type Preview = { title: string, position: string,
/**
 * SVG.
 */
picture: string,
/**
 * HTML.
 */
rules: string,
/**
 * Who moves first and second, where the players have colours.
 */
colours: [string, string] | null, };

export type PreviewRequest = {
/**
 * As [`Checked`] has it.
 */
course: string,
/**
 * Counted from 0.
 */
step: number,
/**
 * Of the student whose numbers it has.
 */
seed: number, };

export type QuizLink = { skills?: string, count?: string, seed?: string,
/**
 * Never from the link itself.
 */
opening?: QuizOpening, };

/**
 * What becomes of an earlier quiz with the same skills, length and seed.
 */
export type QuizOpening = "resume" | "revisit" | "restart";

export type Reply = { outcome: Response,
/**
 * Lines to add to the journal.
 */
journal: string,
/**
 * In a course site, once the journal has grown.
 */
report: SiteReport | null, };

export type Request = { "load": { journal: string, bookmark: string, } } | { "home": Record<symbol, never> } | { "learn": LessonLink } | { "quiz": QuizLink } | { "gallery": Record<symbol, never> } | { "offer": GameChoice } | { "play": GameLink } | { "board": BoardLink } | { "send": { line: string, } } | { "pick": { target: TargetName, } } | { "hover": { target: TargetName | null, } } | { "cancel": Record<symbol, never> } | { "relist": { entries: Array<[string, TargetName | null]>, } } | { "student": Student } | { "draft": { key: string, text: string, } } | { "export": { student: Student, sheet: string | null, } } | { "reset": Record<symbol, never> } | { "decode": { name: string, bytes: string, } } | { "check": Manuscript } | { "publish": { lesson: Manuscript, player: string, } } | { "preview": PreviewRequest };

export type Response = { "served": Served } | { "refused": string };

/**
 * How a question went, by the credit that it earns.
 */
export type ResultSign = "unaided" | "helped" | "missed";

export type ScoredLesson = { score: number | null,
/**
 * Whether it opens only for a student who has said who they are.
 */
is_personal: boolean, is_homework: boolean, id: string, title: string, status: Status, summary: string | null, author: string | null, built_in: boolean, questions: number, finished: number, part: string | null, };

export type Section = {
/**
 * Each has its own, so the page draws and announces only those that are new.
 */
id: number,
/**
 * Such as `rules`, `task`, `said`, `played`, `members`, `summary` and `text`, or the colour of its label.
 */
kind: string,
/**
 * All text in it is escaped.
 */
html: string, };

/**
 * What each request gives, under the request's name.
 */
export type Served = { "load": null } | { "home": Home } | { "learn": Shown } | { "quiz": Shown } | { "gallery": Array<GameCard> } | { "offer": GameOffer } | { "play": Shown } | { "board": Shown } | { "send": Shown } | { "pick": Picked } | { "hover": Pointing } | { "cancel": Pointing } | { "relist": Pointing } | { "student": Student } | { "draft": null } | { "export": HandInFile } | { "reset": null } | { "decode": OpenedLesson } | { "check": Checked } | { "publish": string } | { "preview": Shown };

/**
 * A lesson, quiz or game as it now stands.
 */
export type Shown = { title: string | null,
/**
 * As in "step 2 of 9".
 */
place: [string, number, number] | null,
/**
 * In a quiz, how its questions have gone so far.
 */
results: Array<ResultSign> | null,
/**
 * The same whenever this question is asked, so that a half-given answer finds it again.
 */
question_key: string | null, board: Board | null, sections: Array<Section>,
/**
 * What the text box is for, if an answer is awaited.
 */
prompt: string | null, example: string | null,
/**
 * Whether the answer may have to be typed.
 */
needs_typing: boolean,
/**
 * If a sentence is awaited, the key under which its draft is kept.
 */
sentence_key: string | null,
/**
 * As much of that as the journal has.
 */
written: string,
/**
 * Whether it gets room for a page.
 */
is_essay: boolean, is_over: boolean,
/**
 * Whether the script is now to deliver the hand-in of this homework.
 */
wants_hand_in: boolean, answers: Array<AnswerButton>, members: MembersWanted | null, controls: Controls,
/**
 * For an open board.
 */
switchboard: Switchboard | null,
/**
 * What the request that started this takes, to go on after a reload.
 */
saved: string | null, pointing: Pointing, };

/**
 * What a course site is told.
 */
export type SiteReport = {
/**
 * There is none until a question that is marked has a result.
 */
score: number | null,
/**
 * Whether the student has done more than look.
 */
has_work: boolean, is_complete: boolean, bookmark: string, };

export type SkillLine = { name: string, summary: string,
/**
 * The title that it stands under.
 */
group: string, is_own: boolean,
/**
 * Whether the student has practised it or, if it is a lesson's own, begun that lesson.
 */
is_met: boolean,
/**
 * Of the streak that masters it.
 */
share: number, standing: string, };

export type StartingPoint = { title: string, lesson: Manuscript, };

export type Status = "new" | "started" | "done";

export type Student = { name: string,
/**
 * The student number, which is text: `0429` is not `429`.
 */
id: string | null, };

export type Switch = { label: string, line: string,
/**
 * A plain button has none.
 */
is_on: boolean | null, is_enabled: boolean, };

export type SwitchGroup = { title: string, switches: Array<Switch>, };

/**
 * All that a host shows around an open board.
 */
export type Switchboard = { position: string, shows_values: boolean, shows_wins: boolean, is_setting_up: boolean, fault: string | null,
/**
 * Those that are always there.
 */
toolbar: Array<SwitchGroup>, set_up: Array<SwitchGroup>, };

/**
 * A target as the page knows it: `2.5` is a spot, as in a figure's `data-spot`, and `2` an item.
 */
export type TargetName = string;
