import { afterEach, expect, test } from "vitest";
import { useRealCourse } from "../support/real-course.ts";
import { everythingShown, placesWith, saveSecret } from "../support/secrets.ts";

const course = useRealCourse({ settings: { features: ["exec"] }, timing: { saveTime: "3s" } });
const { ask, card, run, text } = course;
afterEach(course.reset);

test("a program reads a secret as it was saved, and what it prints and writes of it is masked", async () => {
  const value = `it's $(HOME) & "Vb6tNq3x"\n${"Jr5wKd8m".repeat(9)}`;
  await saveSecret(course, course.a, "KEY", value);
  const command = 'echo "length ${#KEY}"; echo "$KEY" | tee /output/key.txt; echo "x$KEY" | base64';
  const id = await run(course.a, { command });
  const final = await card(id, /Finished/);
  expect(text(final)).toMatch(new RegExp(`length ${value.length}\\W+\\[hidden]\\W+eG\\[hidden]Cg==`));
  await course.press(course.a, final, "Results");

  const live = await run(course.a);
  await card(live, /Running/);
  expect(await ask(course.a, "exec", { run: live, command: 'echo "is $KEY."' })).toContain("is [hidden].");
  const encoded = btoa(`x${value}`).slice(80, 100);
  expect(placesWith(await everythingShown(course), "Vb6tNq3x", "Jr5wKd8m", encoded)).toEqual([]);
});

test("a private image is pulled with its host's password, and a colleague gets nothing from the node's cache", async () => {
  const login = "ana:Pw4-registry";
  const image = course.addImage("registry.lab.example/lab/private:1", { login, cmd: ["echo", "from inside"] });
  await saveSecret(course, course.a, "other.lab.example", login);
  await card(await run(course.a, { image }), /Failed to start[^]*\/gpu secret[^]*registry\.lab\.example/);

  await saveSecret(course, course.a, "https://Registry.lab.example/", login);
  await card(await run(course.a, { image }), /Finished[^]*from inside/);
  const theirs = await run(course.box.discord.visit("student-a2", "group-a"), { image });
  await card(theirs, /Failed to start[^]*registry\.lab\.example/);
  expect(placesWith(await everythingShown(course), "Pw4-registry", btoa(login))).toEqual([]);
});
