import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type TrainOptions, train } from "@foreword/trainer";

/** Unlike any English model, one trained on this follows "owls hunt" with "zebras". */
const TEXT = "Owls hunt zebras at night.\nOwls hunt zebras by day.\nOwls hunt moths.\n".repeat(200);

export async function owlModel(options: TrainOptions = {}): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), "foreword-e2e-"));
  try {
    await writeFile(join(folder, "owls.txt"), TEXT);
    return (await train([folder], { threads: 1, ...options })).bytes;
  } finally {
    await rm(folder, { recursive: true });
  }
}
