// Text stays text, and the page reaches no network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { Site } from "./site.js";

const MARKUP = `</script><!--<script><img src=x onerror=alert(1)> "{{course}}" $& <b>`;

const site = new Site();
after(() => site.close());

test("authors' and students' markup is shown as it was written", async () => {
  const quoted = JSON.stringify(MARKUP.replace("{{course}}", "x"));
  const text = JSON.parse(quoted);
  site.write(
    "markup.yaml",
    `title: ${JSON.stringify(MARKUP)}\nsummary: ${quoted}\npart: ${quoted}
games:
  g: {title: ${quoted}, rules: ${quoted}, shape: n, labels: ["<i>"], moves: {<u>: n -> 0 if n > 0}}
steps:
  - {say: ${quoted}, position: g 1, ask: move}
  - {say: Pick., ask: choice, choices: [{text: ${quoted}, right: true}, {text: b, reply: c}]}`,
  );
  const visitor = await site.open(site.publish("markup.yaml"));
  const injected = () => visitor.page.locator("main :is(img, script, i, u), header img").count();
  assert.equal(await visitor.page.title(), MARKUP);
  await visitor.type(MARKUP);
  assert.deepEqual([await visitor.text(".said"), await injected()], [MARKUP, 0]);
  assert.ok((await visitor.text("#words")).startsWith(text));
  await visitor.press("[aria-label='<u>']");
  await visitor.goOn();
  assert.equal(await visitor.text(".choice:first-child span"), text);
  await visitor.press("#who");
  await visitor.nameWork("<img src=x>", "<i>");
  await visitor.go("lessons");
  assert.equal(await visitor.text("#who"), "<img src=x>");
  assert.deepEqual([await visitor.text("#parts small"), await injected()], [text, 0]);
});

test("the page's source has no answer in plain text", async () => {
  site.write(
    "secrets.yaml",
    `title: Secrets
steps:
  - say: Pick.
    ask: choice
    choices: [{text: Quince, right: true}, {text: Medlar, reply: Loquat}]
    hints: [Damson]
    after: Sloe
  - {position: nim 70 9, claim: {value: 79}}
  - {say: How many?, ask: number, equals: 864209753}`,
  );
  const address = site.publish("secrets.yaml", "secrets.html");
  const source = readFileSync(new URL(address), "utf8").replace(/id="tutor".*?</s, "");
  assert.doesNotMatch(source, /Quince|Medlar|Loquat|Damson|Sloe|right: true|value: 79|864209753/);
  const visitor = await site.open(address);
  await visitor.press(".choice:has-text('Quince')");
  assert.match(await visitor.text(), /Correct.*Sloe/s);
});

test("the page's policy lets no request out", async () => {
  const reached = [];
  const server = createServer((request, response) => response.end(void reached.push(request.url)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const visitor = await site.open(site.publish("kissing"));
  const refused = await visitor.page.evaluate(async (url) => {
    const image = Object.assign(new Image(), { src: url });
    const tries = await Promise.allSettled([fetch(url, { mode: "no-cors" }), image.decode()]);
    return tries.map((attempt) => attempt.status);
  }, `http://127.0.0.1:${server.address().port}/`);
  await visitor.page.close();
  server.close();
  assert.deepEqual([refused, reached], [["rejected", "rejected"], []]);
  assert.match(site.faults.splice(0).join(), /Content Security Policy/);
});
