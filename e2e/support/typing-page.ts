import { expect, type Locator, type Page } from "@playwright/test";
import { test as base } from "./test.ts";

export { expect };

/** The typing page, by the names that its users see. */
export class TypingPage {
  readonly page: Page;
  readonly box: Locator;
  readonly nextWord: Locator;
  readonly suggestions: Locator;
  readonly ghost: Locator;
  readonly alert: Locator;
  readonly learnedWords: Locator;

  constructor(page: Page) {
    this.page = page;
    this.box = page.getByRole("textbox", { name: "Your text" });
    this.nextWord = page.getByRole("region", { name: "Next word" });
    this.suggestions = page.getByRole("group", { name: "Suggestions" }).getByRole("button");
    this.ghost = page.locator(".foreword-ghost");
    this.alert = page.getByRole("main").getByRole("alert");
    this.learnedWords = page.getByRole("list", { name: "Learned words" }).getByRole("button");
  }

  async open(url = "./"): Promise<this> {
    await this.page.goto(url);
    await this.ready();
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.nextWord).not.toBeEmpty();
  }

  suggestion(word: string): Locator {
    return this.suggestions.and(this.button(word));
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Sets the text, with the caret at its `|` or else at its end. */
  async write(marked: string): Promise<void> {
    const [before, after = ""] = marked.split("|");
    await this.box.fill(before + after);
    for (const _ of after) await this.box.press("ArrowLeft");
  }

  /** Sets the text and waits until every answer on the page is to that text. */
  async settle(text: string): Promise<void> {
    await this.write(text);
    await expect(this.page.locator(".next-word .card-head")).toContainText(
      `${text.trim().split(" ").at(-1)}”`,
    );
  }

  async startLearning(): Promise<void> {
    await this.page.getByRole("switch", { name: "Learn across visits" }).check();
    await expect(this.page.getByRole("heading", { name: /words? learned/ })).toBeVisible();
  }

  async upload(label: string, name: string, content: string | Uint8Array): Promise<void> {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    await this.page.getByLabel(label).setInputFiles(file);
  }

  /** Everything that the site keeps in this browser, as text. */
  async stored(): Promise<string> {
    const { cookies, origins } = await this.page.context().storageState({ indexedDB: true });
    return JSON.stringify([cookies, origins, await this.page.evaluate(() => ({ ...sessionStorage }))]);
  }
}

/** Adds the typing page, open and with its model loaded. An uncaught error in the page fails the test. */
export const test = base.extend<{ typing: TypingPage }>({
  typing: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(await new TypingPage(page).open());
    expect(errors).toEqual([]);
  },
});
