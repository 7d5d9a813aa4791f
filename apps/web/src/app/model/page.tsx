import { formatBytes, formatShort } from "@foreword/charts";
import type { Comparison } from "@foreword/comparison";
import type { Evaluation } from "@foreword/evaluation";
import { readModel } from "@foreword/model-format";
import { describeNetwork } from "@foreword/neural";
import { loadPredictor } from "@foreword/predictor";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readFigures } from "../../explore/read-figures.ts";
import { SCORE_NOTE, WHISKER_NOTE } from "../../model/accuracy-figures.ts";
import { Browser } from "../../model/browser.tsx";
import { AccuracyCharts, ComparisonCharts, SizeCharts, SourcesTable } from "../../model/charts.tsx";
import { Diagram } from "../../model/diagram.tsx";
import { workedExample } from "../../model/facts.ts";
import { NetworkShare } from "../../model/network.tsx";
import { ngramsIn } from "../../model/size-figures.ts";
import { Training } from "../../model/training.tsx";
import { modelBytes, modelUrl } from "../../site/data.ts";
import { countOf } from "../../site/format.ts";
import "../../model/model.css";

export const metadata: Metadata = { title: "Model" };

export default async function ModelPage(): Promise<ReactNode> {
  const bytes = modelBytes();
  const { network, vocabulary } = readModel(bytes);
  const predictor = await loadPredictor(bytes);
  const { settings: _, ...facts } = predictor.info;
  const example = workedExample(predictor);
  const evaluations = ["evaluation.json", "course.json"].flatMap(
    (name) => readFigures<Evaluation>(name) ?? [],
  );
  const comparison = readFigures<Comparison>("comparison.json");
  return (
    <>
      <h1>Inside the model</h1>
      <p className="lede">
        One file of {formatBytes(facts.bytes)}, with {countOf(facts.words, "word")} and{" "}
        {formatShort(ngramsIn(facts))} short phrases, does all the predicting.
      </p>

      <Section title="How a prediction is made">
        <Diagram facts={facts} example={example} />
      </Section>

      <Section title="Browse its phrases">
        <Browser model={{ url: modelUrl(), bytes: facts.bytes }} start={example.text.join(" ")} />
      </Section>

      <Section title="What it holds">
        <SizeCharts facts={facts} />
      </Section>

      <Section title="How it was trained">
        <div className="chart-grid">
          <Training info={predictor.info} />
          <SourcesTable facts={facts} />
        </div>
      </Section>

      <Section title="How accurate it is">
        {evaluations.length > 0 ? (
          <AccuracyCharts evaluations={evaluations} />
        ) : (
          <p className="chart-remark">
            This model has not been measured. Train it with <code>--holdout</code>, and run{" "}
            <code>foreword eval</code>.
          </p>
        )}
      </Section>

      {network && (
        <Section title="The neural network’s share">
          <NetworkShare
            facts={facts}
            network={describeNetwork(network, vocabulary.size)}
            evaluations={evaluations}
          />
        </Section>
      )}

      <Section title="How other choices compare">
        {comparison ? (
          <>
            <p className="chart-remark">
              Each bar is a phrase table trained with one thing changed, and tested on the same{" "}
              {countOf(comparison.lines, "held-out line")}. {SCORE_NOTE} {WHISKER_NOTE}
            </p>
            <ComparisonCharts comparison={comparison} />
            {comparison.skipped.map(({ label, reason }) => (
              <p key={label} className="note">
                Not tried: {label}. {reason}
              </p>
            ))}
          </>
        ) : (
          <p className="chart-remark">
            No methods were compared on this corpus. Run <code>foreword compare</code> to try them.
          </p>
        )}
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="chart-section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
