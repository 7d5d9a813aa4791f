import { readFile } from "node:fs/promises";
import { expect, TypingPage, test } from "../support/typing-page.ts";

const forget = (typing, word) => typing.button(`Forget ${word}`);

async function expectOffered(typing, word) {
  await typing.write(`I met ${word.slice(0, 4)}`);
  await expect(typing.suggestion(word)).toBeVisible();
}

async function expectNotOffered(typing, word) {
  await typing.settle(`I saw ${word.slice(0, 3)}`);
  await expect(typing.suggestion(word)).toBeHidden();
}

test("until learning is switched on, nothing outlasts the tab", async ({ page, context, typing }) => {
  await typing.settle("I met Zorblat today. ");
  await typing.button("Clear").click();
  await typing.reload();
  await expectNotOffered(typing, "Zorblat");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
});

test("a learned word comes back on a later visit, while learning is on", async ({ context, typing }) => {
  await typing.startLearning();
  await typing.box.pressSequentially("I met Zorblat today ");
  await expect(forget(typing, "Zorblat")).toBeVisible();

  const later = await new TypingPage(await context.newPage()).open();
  await expectOffered(later, "Zorblat");
  await later.page.getByRole("switch").uncheck();
  await expectNotOffered(later, "Zorblat");
  await expect(forget(later, "Zorblat")).toBeVisible();
});

test("a reloaded draft, an example and half a word are not learned", async ({ typing }) => {
  await typing.startLearning();
  await typing.button("Thank you so…").click();
  await typing.page.keyboard.type("Zorblat Quen");
  await expect(typing.learnedWords).toHaveText(["Zorblat"]);
  await typing.reload();
  await typing.box.press("End");
  await typing.page.keyboard.type("dle ");
  await expect
    .poll(async () => (await typing.learnedWords.allTextContents()).sort())
    .toEqual(["Quendle", "Zorblat"]);
});

test("writing and word lists are imported, and a word can be found and removed", async ({ page, typing }) => {
  await typing.startLearning();
  await typing.upload(
    "Import writing",
    "diary.txt",
    Buffer.from("\ufeffWe saw Zorblat there.\r\n", "utf16le"),
  );
  await expect(page.getByText("Imported diary.txt.")).toBeVisible();
  const names = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((letter) => [`Vrell${letter}`, `Vrull${letter}`]);
  await typing.upload("Import a word list", "names.txt", [...names, "Quendle"].join("\r\n"));
  await expect(page.getByText("Imported names.txt.")).toBeVisible();
  await expectOffered(typing, "Zorblat");
  await expectOffered(typing, "Quendle");

  await page.getByLabel("Find a learned word").fill("quendl");
  await forget(typing, "Quendle").click();
  await expect(typing.suggestion("Quendle")).toBeHidden();
  await expectOffered(typing, "Zorblat");
});

test("a file that is not text, or not a backup, is refused by name", async ({ typing }) => {
  await typing.startLearning();
  await typing.upload("Import writing", "old.txt", Buffer.from("un café noir", "latin1"));
  await expect(typing.alert).toContainText("old.txt was not imported. It is not plain text in UTF-8");
  await typing.upload("Restore a backup", "notes.txt", "some notes");
  await expect(typing.alert).toContainText("not an export");
  await expect(typing.learnedWords).toHaveCount(0);
});

test("learned words can be exported, erased and restored", async ({ page, typing }) => {
  await typing.startLearning();
  await typing.upload("Import a word list", "names.txt", "Zorblat");
  const download = page.waitForEvent("download");
  await typing.button("Export").click();
  const backup = await readFile(await (await download).path());

  page.once("dialog", (dialog) => dialog.accept());
  await typing.button("Erase all").click();
  await expect(page.getByText("0 words learned")).toBeVisible();
  expect(await typing.stored()).not.toMatch(/zorblat/i);

  await typing.upload("Restore a backup", "foreword-words.json", backup);
  await expectOffered(typing, "Zorblat");
});

test("two tabs that learn at once lose nothing", async ({ context, typing }) => {
  await typing.startLearning();
  const other = await new TypingPage(await context.newPage()).open();
  await expect(other.page.getByRole("switch")).toBeChecked();
  await Promise.all([typing.write("met Zorblat "), other.write("met Quendle ")]);
  for (const tab of [typing, other]) {
    for (const word of ["Zorblat", "Quendle"]) await expect(forget(tab, word)).toBeVisible();
  }
});

test("a secret is not stored, sent or suggested", async ({ page, context, typing }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url() + (request.postData() ?? "")));
  await typing.startLearning();
  await typing.box.pressSequentially(`${"Plum7!kettle ".repeat(3)}5550100 ann@example.org Zorblat `);
  await expect(typing.learnedWords).toHaveText(["Zorblat"]);
  await page.keyboard.type("Plu");
  await expect(page.getByText(/Plu”$/).first()).toBeVisible();
  await expect(typing.suggestions.filter({ hasText: /7|kettle/ })).toHaveCount(0);
  expect(requests.join()).not.toMatch(/plum|zorblat/i);

  await typing.reload();
  expect(await typing.stored()).not.toMatch(/plum|kettle/i);
  await expect(typing.box).toHaveValue(/^(•+ ){3}5550100 ann@example.org Zorblat Plu$/);
  await expect(typing.alert).toContainText("password-like");
});

test("a full store is reported", async ({ page, context, siteUrl, typing }) => {
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(siteUrl).origin, quotaSize: 1 });
  await typing.startLearning();
  await typing.write("I met Zorblat ");
  await expect(typing.alert).toContainText("storage is full");
});

test("refused storage is reported, and the page still predicts", async ({ page }) => {
  const refuse = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(globalThis, name, { get });
    }
  };
  await page.addInitScript(refuse);
  const typing = await new TypingPage(page).open();
  await page.workers()[0].evaluate(refuse);
  await typing.write("Thank you so ");
  await expect(typing.suggestion("much")).toBeVisible();
  await typing.button("Clear").click();
  await typing.startLearning();
  await typing.button("Thank you so…").click();
  await expect(typing.alert).toContainText([
    /not survive a reload/,
    /refused to store/,
    /settings last only/,
  ]);
});

test("a store from a later version is reported and left as it is", async ({ page, typing }) => {
  await typing.startLearning();
  await typing.upload("Import a word list", "names.txt", "Zorblat");
  await expect(forget(typing, "Zorblat")).toBeVisible();
  await page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await result(indexedDB.open("foreword")))
      .transaction("learning", "readwrite")
      .objectStore("learning");
    await result(store.put({ ...(await result(store.get("dictionary"))), version: 99 }, "dictionary"));
  });
  await typing.upload("Import a word list", "more.txt", "Quendle");
  await expect(typing.alert).toContainText(/version/);
  expect(await typing.stored()).toMatch(/zorblat/i);
  expect(await typing.stored()).not.toMatch(/quendle/i);
});
