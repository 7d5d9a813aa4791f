import type { Report } from "@foreword/corpus";
import { element } from "../parts/dom.ts";
import { reportSubject } from "../report/scopes.ts";
import { renderReport } from "../report/view.ts";

const report: Report = JSON.parse(document.getElementById("report")?.textContent ?? "");
const subject = reportSubject(report);
document.title = `Corpus report: ${subject}`;
document.querySelector("main")?.append(element("p", {}, `What is in ${subject}.`), renderReport(report));
