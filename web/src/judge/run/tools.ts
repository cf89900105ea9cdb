// Fetches Python or the compiler, and keeps it where the service worker looks when offline.
import type { Tool } from "virtual:tools";

export interface Download {
  done: number;
  total: number;
}

const BYTES_BETWEEN_REPORTS = 500_000;

export const bytesOf = ({ sizes }: Tool): number => Object.values(sizes).reduce((a, b) => a + b);

export const addressOf = (path: string): string => new URL(path, document.baseURI).href;

/** Absent over plain HTTP and where the browser stores nothing, so each visit then fetches. */
const openCache = async (): Promise<Cache | undefined> =>
  self.caches?.open(`nonet-tools ${addressOf("./")}`).catch(() => undefined);

export async function isKept({ folder, sizes }: Tool): Promise<boolean> {
  const kept = (await (await openCache())?.keys())?.map(({ url }) => url) ?? [];
  return Object.keys(sizes).every((name) => kept.includes(addressOf(folder + name)));
}

async function download(url: string, signal: AbortSignal, count: (bytes: number) => void) {
  const { ok, body, headers } = await fetch(url, { signal });
  if (!ok) throw new Error(`${url} is missing`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      count(piece.length);
      stream.enqueue(piece);
    },
  });
  return new Response(body?.pipeThrough(counter), { headers }).blob();
}

/** The tool's files by name. Those that arrived whole are kept, even if the rest is cancelled. */
export async function fetchTool(
  tool: Tool,
  signal: AbortSignal,
  onProgress: (download: Download) => void,
): Promise<Record<string, Blob>> {
  const cache = await openCache();
  const files: Record<string, Blob> = {};
  const total = bytesOf(tool);
  let done = 0;
  let told = Number.NEGATIVE_INFINITY;
  const count = (bytes: number): void => {
    done += bytes;
    if (done < told + BYTES_BETWEEN_REPORTS) return;
    told = done;
    onProgress({ done, total });
  };
  for (const [name, size] of Object.entries(tool.sizes)) {
    const url = addressOf(tool.folder + name);
    const kept = await (await cache?.match(url, { ignoreVary: true }))?.blob();
    if (kept) done += size;
    else count(0);
    const file = kept ?? (await download(url, signal, count));
    // A hotel's login page must not be kept in the place of a file.
    if (file.size !== size) throw new Error(`${url} is damaged`);
    // On a full disk the tool still serves for this visit.
    if (!kept) await cache?.put(url, new Response(file)).catch(console.warn);
    files[name] = file;
  }
  return files;
}
