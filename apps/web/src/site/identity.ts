export const SITE_NAME = "Foreword";
export const SITE_DESCRIPTION =
  "A next-word predictor that runs in your browser and keeps your text on your device.";

/** `--page` of tokens.css, for the browser's own frame, which cannot read a style sheet. */
export const PAGE_COLORS = { light: "#f7f6f2", dark: "#121514" };
