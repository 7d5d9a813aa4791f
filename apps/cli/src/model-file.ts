import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { modelUrl } from "@foreword/model-en";
import { checkModelSize, ModelError } from "@foreword/model-format";
import { systemReason, UsageError } from "./errors.ts";

/** Hands `open` the bytes of a model file, or of the shipped model. A fault in them is reported with the path. */
export async function openModel<Opened>(
  file: string | undefined,
  open: (bytes: Uint8Array) => Opened | Promise<Opened>,
): Promise<Opened> {
  const path = file ?? fileURLToPath(modelUrl);
  try {
    return await open(readModelFile(path));
  } catch (error) {
    throw error instanceof ModelError ? new UsageError(`${path}: ${error.message}`, { cause: error }) : error;
  }
}

function readModelFile(path: string): Uint8Array {
  try {
    checkModelSize(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    const reason = systemReason(error);
    throw reason ? new UsageError(`Cannot read the model ${path}: ${reason}.`, { cause: error }) : error;
  }
}
