// Builds player.html, the page that `nimr publish` fills with lessons, and editor.html, which
// `nimr publish --editor` fills with the player.
// With --check, only tells whether they were built from today's sources.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";

import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

const ROOT = join(import.meta.dirname, "..");
const WORK = join(ROOT, "target", "web");
const PAGES = ["player.html", "editor.html"];
const TARGET = "wasm32-unknown-unknown";
/** As much as the terminal's main thread has. */
const STACK_BYTES = 8 << 20;

/**
 * Two builds need not give the same bytes, so a player is known by its sources.
 * @returns {string}
 */
function hashOfSources() {
  const folders = ["src", "games", "web/src"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map(
      (name) => `${folder}/${name.replaceAll(sep, "/")}`,
    ),
  );
  const sources = folders
    .filter((name) => /\.(rs|yaml|ts|css|html)$/.test(name))
    .filter((name) => !/^src\/cli\/|\/tests(\/|\.rs$)/.test(name));
  const hash = createHash("sha256");
  const tools = ["Cargo.toml", "Cargo.lock", "web/build.js", "web/package-lock.json"];
  for (const name of [...tools, ...sources.sort()]) {
    hash.update(`${name}\0`).update(readFileSync(join(ROOT, name)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} command The arguments of `cargo` that hold no path.
 * @param {string[]} rest
 * @param {string[]} flags For rustc.
 * @returns {void}
 */
function cargo(command, rest, flags) {
  const env = {
    ...process.env,
    CARGO_TARGET_DIR: WORK,
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  };
  execFileSync("cargo", [...command.split(" "), ...rest], { cwd: ROOT, env, stdio: "inherit" });
}

/** @returns {Buffer} */
function compileTutor() {
  cargo(`fetch --locked --target ${TARGET}`, [], []);
  // Panic messages name source files, and would carry the builder's folders into every page.
  const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const folders = [ROOT, ...readdirSync(crates).map((registry) => join(crates, registry))];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=.`);
  flags.push(`-Clink-arg=-zstack-size=${STACK_BYTES}`);
  cargo(`rustc --locked --lib --crate-type cdylib --profile player --target ${TARGET}`, [], flags);
  const module = join(WORK, TARGET, "player", "nimr.wasm");
  cargo(
    "run --locked --example bindgen --manifest-path web/bindgen/Cargo.toml --",
    [module, WORK],
    [],
  );
  const tutor = readFileSync(join(WORK, "nimr_bg.wasm"));
  const lessons = readdirSync(join(ROOT, "lessons"));
  const stray = [ROOT, homedir() + sep, ...lessons].find((text) => tutor.includes(text));
  if (stray) throw new Error(`the player must hold no lesson and no path, but has ${stray}`);
  return tutor;
}

/**
 * @param {string} entry A file in `src`.
 * @param {Record<string, string>} [define]
 * @returns {{ text: string, inputs: string[] }} With the files that went into it.
 */
function bundle(entry, define) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: join(ROOT, "web"),
    entryPoints: [join(ROOT, "web", "src", entry)],
    alias: { "nimr-wasm": join(WORK, "nimr.js") },
    define,
    bundle: true,
    format: entry.endsWith("main.ts") ? "esm" : "iife",
    minify: true,
    write: false,
    metafile: true,
    target: ["chrome111", "firefox121", "safari16.4"],
  });
  return { text: outputFiles[0]?.text.trim() ?? "", inputs: Object.keys(metafile.inputs) };
}

/**
 * How a content security policy names an inline script or style.
 * @param {string} text
 * @returns {string}
 */
function allowance(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/**
 * The notices of the libraries among these files, as a comment.
 * @param {string[]} inputs
 * @returns {string}
 */
function licences(inputs) {
  const names = inputs.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const notices = [...new Set(names)].sort().map((name) => {
    const folder = join(ROOT, "web", "node_modules", name);
    const file = readdirSync(folder).find((file) => /^LICEN[CS]E/.test(file)) ?? "LICENSE";
    return `${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
  });
  return `<!-- The libraries in this page, and their licences\n\n${notices.join("\n\n")}-->`;
}

/**
 * @param {string} name Of the page.
 * @param {string} template A file in `src`.
 * @param {string} script
 * @param {string} style
 * @param {Record<string, string>} rest What else goes into the template's gaps.
 * @returns {void}
 */
function writePage(name, template, script, style, rest) {
  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>${style}</style>`,
    script: `<script type="module">${script}</script>`,
    "style-hash": allowance(style),
    "script-hash": allowance(script),
    ...rest,
  };
  const page = readFileSync(join(ROOT, "web", "src", template), "utf8")
    .replace(/>\s+(\{\{[a-z]+\}\})\s+</g, ">$1<")
    .replace(/(?:<!-- )?\{\{([a-z-]+)\}\}(?: -->)?/g, (gap, part) => parts[part] ?? gap);
  writeFileSync(join(ROOT, "web", name), page);
  console.log(`web/${name}: ${Buffer.byteLength(page)} bytes`);
}

/** @returns {Promise<void>} */
async function build() {
  const generated = `<!-- Generated by web/build.js: do not edit. Sources: ${hashOfSources()} -->`;
  // Zopfli's gzip is a twentieth smaller than zlib's.
  const packed = await gzipAsync(compileTutor(), { numiterations: 5 });
  const tutor = Buffer.from(packed).toString("base64");
  const worker = { WORKER_SCRIPT: JSON.stringify(bundle("worker.ts").text) };
  const script = bundle("main.ts", worker).text;
  const style = bundle("style/all.css").text;
  writePage("player.html", "page.html", script, style, { generated, tutor });

  const editor = bundle("editor/main.ts", worker);
  writePage("editor.html", "editor/page.html", editor.text, bundle("editor/editor.css").text, {
    generated,
    licences: licences(editor.inputs),
    // The preview's frame is under the editor's policy as well as its own.
    "players-script-hash": allowance(script),
    "players-style-hash": allowance(style),
  });
}

/** @returns {void} */
function check() {
  for (const name of PAGES) {
    if (readFileSync(join(ROOT, "web", name), "utf8").includes(`Sources: ${hashOfSources()}`))
      continue;
    console.error(`web/${name} is stale: run \`npm run build\` in web/, and commit the result`);
    process.exitCode = 1;
  }
}

if (process.argv.includes("--check")) check();
else await build();
