export const MAX_SUGGESTIONS = 10;

export interface Preferences {
  suggestionCount: number;
  /** "never" means that the dictionary's database has not been opened, and so does not exist. */
  learning: "never" | "on" | "off";
  blocked: string[];
}

export const DEFAULT_PREFERENCES: Preferences = { suggestionCount: 3, learning: "never", blocked: [] };

function parse(json: string | null): Record<string, unknown> {
  try {
    return Object(JSON.parse(json ?? "{}"));
  } catch {
    return {};
  }
}

/** Each saved value that makes sense, and the default for each that does not. */
export function parsePreferences(json: string | null): Preferences {
  const { suggestionCount: count, learning, blocked } = parse(json);
  const isCount =
    typeof count === "number" && Number.isInteger(count) && count >= 1 && count <= MAX_SUGGESTIONS;
  return {
    suggestionCount: isCount ? count : DEFAULT_PREFERENCES.suggestionCount,
    learning: learning === "on" || learning === "off" ? learning : DEFAULT_PREFERENCES.learning,
    blocked: Array.isArray(blocked) ? blocked.filter((word) => typeof word === "string") : [],
  };
}
