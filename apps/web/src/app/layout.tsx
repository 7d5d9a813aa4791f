import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { PAGE_COLORS, SITE_DESCRIPTION, SITE_NAME } from "../site/identity.ts";
import { Navigation } from "../site/navigation.tsx";
import { sitePath } from "../site/paths.ts";
import "../site/tokens.css";
import "../site/base.css";
import "../site/frame.css";

export const metadata: Metadata = {
  title: { default: `${SITE_NAME}: next-word prediction on your device`, template: `%s · ${SITE_NAME}` },
  description: SITE_DESCRIPTION,
  icons: { icon: sitePath("/icon.svg"), apple: sitePath("/icon-192.png") },
};

export const viewport: Viewport = {
  colorScheme: "light dark",
  // An on-screen keyboard then shrinks the page, so the suggestions stay above it.
  interactiveWidget: "resizes-content",
  themeColor: Object.entries(PAGE_COLORS).map(([scheme, color]) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color,
  })),
};

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <header className="site-header">
          <a className="wordmark" href={sitePath("/")}>
            Fore<span>word</span>
          </a>
          <Navigation />
        </header>
        <main className="site-main">{children}</main>
        <footer className="site-footer">
          Foreword runs in your browser. What you type never leaves this device.
        </footer>
      </body>
    </html>
  );
}
