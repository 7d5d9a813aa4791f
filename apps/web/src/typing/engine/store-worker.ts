import "./report-failed-start.ts";
import { expose } from "comlink";
import { changeDictionary, eraseDictionary, exportDictionary } from "./dictionary-store.ts";

const store = { change: changeDictionary, erase: eraseDictionary, export: exportDictionary };

export type DictionaryStore = typeof store;

expose(store);
