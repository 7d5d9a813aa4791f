import { normalizeBasePath } from "@foreword/site-server";
import type { NextConfig } from "next";

const basePath = normalizeBasePath(process.env.BASE_PATH);

const config: NextConfig = {
  output: "export",
  // Each page becomes a folder's index.html, which every static host serves without rewrite rules.
  trailingSlash: true,
  basePath,
  distDir: process.env.SITE_OUT,
  env: { NEXT_PUBLIC_BASE_PATH: basePath },
  agentRules: false,
  experimental: { agentUpgrade: false },
  // The `typecheck` script covers this source, so the build need not check it again.
  typescript: { ignoreBuildErrors: true },
};

export default config;
