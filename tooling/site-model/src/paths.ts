import { fileURLToPath } from "node:url";
import { modelUrl } from "@foreword/model-en";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE_DATA = fileURLToPath(new URL("../dist", import.meta.url));
export const SHIPPED = fileURLToPath(new URL(".", modelUrl));
