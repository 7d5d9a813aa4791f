import { attachTextbox } from "@foreword/textbox";
import { wrap } from "comlink";
import type { Suggester } from "./worker.ts";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
attachTextbox(document.querySelector("textarea") as HTMLTextAreaElement, wrap<Suggester>(worker));
