/** Blocking a word blocks its possessive too, but no other word that starts with it. */
export function isBlocked(token: string, blockedWords: ReadonlySet<string>): boolean {
  return blockedWords.has(token) || (token.endsWith("'s") && blockedWords.has(token.slice(0, -2)));
}
