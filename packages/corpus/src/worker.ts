import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { Tasks } from "./tasks.ts";
import { endpoint } from "./threads.ts";

if (parentPort) expose(new Tasks(), endpoint(parentPort));
