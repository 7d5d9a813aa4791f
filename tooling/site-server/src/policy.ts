/** Allows the site's own files, WebAssembly, and the inline scripts with these SHA-256 hashes. */
export function contentSecurityPolicy(scriptHashes: string[] = []): string {
  const scripts = ["'self'", "'wasm-unsafe-eval'", ...scriptHashes.map((hash) => `'sha256-${hash}'`)];
  return [
    "default-src 'self'",
    `script-src ${scripts.join(" ")}`,
    // Charts are sized by style attributes.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
