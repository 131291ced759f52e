import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openAtlas } from "hexatlas";
import { head, site } from "./sample.js";

const atlas = await openAtlas(join(site, head));
const ids = (plan) => plan.terms.map((term) => term.steps.map((it) => atlas.entry(it.course).id));

test("a transcript leads to states, a filter, a plan and a swap", async () => {
  const { courses } = await atlas.transcript("cs101 A-");
  const taken = courses.map((it) => it.course);
  const { states } = await atlas.standings({ taken });
  assert.deepEqual(
    ["CS 101", "CS 102", "CS 215"].map((id) => states[atlas.find(id)]),
    ["taken", "open", "oneAway"],
  );
  assert.equal(atlas.allowed({ except: taken })[atlas.find("CS 101")], 0);

  const request = { targets: [atlas.find("CS 215")], taken };
  const plan = await atlas.plan(request);
  assert.deepEqual(ids(plan), [["CS 110"], ["CS 215"]]);
  const { swaps } = plan.terms[1].steps[0].choices[0][1];
  assert.deepEqual(ids(await atlas.plan({ ...request, swaps })), [["EE 120"], ["CS 215"]]);
  assert.match(await atlas.planCsv(request), /Term 2,CS 215,/);
});

test("a request for a plan that makes no sense is refused", async () => {
  await assert.rejects(atlas.plan({}), /targets must be a list/);
  await assert.rejects(atlas.plan({ targets: [-1] }), /no such document/);
  await assert.rejects(atlas.plan({ targets: [0], perTerm: 0 }), /from 1 up/);
  await assert.rejects(atlas.plan({ targets: [0], start: "Fall" }), /no term "Fall"/);
  await assert.rejects(atlas.standings({ passed: [] }), /choose from taken/);
});
