import { fileWith } from "@foreword/testing";
import { train } from "@foreword/trainer";
import { loadPredictor } from "../src/index.ts";

export async function modelOf(text, options = {}) {
  return (await train([fileWith(text)], options)).bytes;
}

export async function predictorOf(text, trainOptions = {}, options = {}) {
  return loadPredictor(await modelOf(text, trainOptions), options);
}

export function words(suggestions) {
  return suggestions.map(({ word }) => word);
}
