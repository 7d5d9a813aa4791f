const MAX_IMPORT_BYTES = 20_000_000;

/** The text of a UTF-8 file, or of a UTF-16 one with a byte order mark. Anything else is refused. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_IMPORT_BYTES) {
    throw new Error(`It is over the limit of ${MAX_IMPORT_BYTES / 1e6} MB. Import it in smaller parts.`);
  }
  // Unlike Blob.text, a FileReader follows the byte order mark.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  const text = reader.result as string;
  if (text.includes("\0") || text.includes("\ufffd")) {
    throw new Error("It is not plain text in UTF-8. Save it as such, then try again.");
  }
  if (!text.trim()) throw new Error("It is empty.");
  return text;
}

export function downloadJson(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
