/** "docs", "/docs" and "/docs/" all give "/docs"; the root gives "". */
export function normalizeBasePath(setting = ""): string {
  const folders = setting.split("/").filter(Boolean);
  if (!folders.every((folder) => /^(?!\.+$)[\w.~-]+$/.test(folder))) {
    throw new Error(`BASE_PATH is "${setting}", but it must be a URL's path alone, such as /foreword.`);
  }
  return folders.map((folder) => `/${folder}`).join("");
}
