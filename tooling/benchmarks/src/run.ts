import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

const FOREWORD = fileURLToPath(new URL("../../../apps/cli/bin/foreword.js", import.meta.url));
const PEAK_MARK = "peak-kibibytes=";
const HAS_GNU_TIME = spawnSync("time", ["--version"], { encoding: "utf8" }).stdout?.includes("GNU") ?? false;
/** Runs this short are repeated, because one would mostly measure noise. */
const SHORT_SECONDS = 1;
const REPEATS = 5;

export interface Run {
  seconds: number;
  /** The largest resident size of the process. It needs GNU time. */
  peakBytes: number | undefined;
  output: string;
}

export interface RunOptions {
  /** Files to connect to standard input and output. */
  stdin?: string;
  stdout?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** Runs a program from a cold start, and throws if it fails. */
export function run(command: string[], options: RunOptions = {}): Run {
  const [program, ...args] = HAS_GNU_TIME ? ["time", "-f", `${PEAK_MARK}%M`, ...command] : command;
  const stdin = options.stdin ? openSync(options.stdin, "r") : "ignore";
  const stdout = options.stdout ? openSync(options.stdout, "w") : "pipe";
  const began = performance.now();
  const result = spawnSync(program, args, {
    // By default away from any config file, so that commands run with their default options.
    cwd: options.cwd ?? tmpdir(),
    env: { ...process.env, ...options.env },
    stdio: [stdin, stdout, "pipe"],
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const seconds = (performance.now() - began) / 1000;
  for (const file of [stdin, stdout]) if (typeof file === "number") closeSync(file);
  const [messages, peak] = (result.stderr ?? "").split(PEAK_MARK);
  if (result.status !== 0) {
    throw new Error(`${command.join(" ")} failed: ${result.error?.message ?? messages.trim().slice(-600)}`);
  }
  return { seconds, peakBytes: peak ? 1024 * Number(peak) : undefined, output: result.stdout ?? "" };
}

/** One run of a slow task, or the median run of a quick one. */
export function typical(task: () => Run): Run {
  const first = task();
  if (first.seconds > SHORT_SECONDS) return first;
  return medianBy([first, ...Array.from({ length: REPEATS - 1 }, task)], ({ seconds }) => seconds);
}

export function medianBy<T>(items: T[], measure: (item: T) => number): T {
  return items.toSorted((a, b) => measure(a) - measure(b))[items.length >> 1];
}

/** Several programs run one after another, as one run. */
export function inSequence(...runs: Run[]): Run {
  const peaks = runs.flatMap(({ peakBytes }) => peakBytes ?? []);
  return {
    seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
    peakBytes: peaks.length > 0 ? Math.max(...peaks) : undefined,
    output: runs.map(({ output }) => output).join(""),
  };
}

export function foreword(args: string[], options?: RunOptions): Run {
  return run([process.execPath, FOREWORD, ...args], options);
}

/** Runs one of the scripts in `probes/` in a process of its own. */
export function probe(name: string, args: string[]): Run {
  const script = fileURLToPath(new URL(`probes/${name}.js`, import.meta.url));
  return run([process.execPath, "--expose-gc", script, ...args]);
}
