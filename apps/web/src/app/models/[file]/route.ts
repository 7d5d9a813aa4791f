import { modelBytes, modelFileName } from "../../../site/data.ts";

export const dynamic = "force-static";

export function generateStaticParams(): { file: string }[] {
  return [{ file: modelFileName() }];
}

export function GET(): Response {
  return new Response(modelBytes(), { headers: { "Content-Type": "application/octet-stream" } });
}
