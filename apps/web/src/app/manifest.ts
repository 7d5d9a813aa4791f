import type { MetadataRoute } from "next";
import { PAGE_COLORS, SITE_DESCRIPTION, SITE_NAME } from "../site/identity.ts";
import { sitePath } from "../site/paths.ts";

export const dynamic = "force-static";

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: SITE_NAME,
    short_name: SITE_NAME,
    description: SITE_DESCRIPTION,
    start_url: sitePath("/"),
    scope: sitePath("/"),
    display: "standalone",
    background_color: PAGE_COLORS.light,
    theme_color: PAGE_COLORS.light,
    icons: [192, 512].map((size) => ({
      src: sitePath(`/icon-${size}.png`),
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  };
}
