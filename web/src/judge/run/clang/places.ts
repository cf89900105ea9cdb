// From a browser's stack trace to the learner's line. A program's worker knows only addresses, and
// starts a message with them: "0xef3 0xe76: runtime error: ...". The compiler's worker knows lines.

export const ADDRESSES = /^(?:0x[\da-f]+ ?)+(?=: runtime error)/gm;

/** The calls that are under way, innermost first. Safari gives no addresses. */
export function addressesOf(error: Error): string {
  const frames = String(error.stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
  return [...new Set(Array.from(frames, (frame) => frame[1]))].join(" ");
}

/** Where the code of a module starts. Debug information counts from there, and browsers from 0. */
function startOfCode(binary: Uint8Array): number {
  const CODE_SECTION = 10;
  let at = 8;
  while (true) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = binary[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
      more = byte > 0x7f;
    }
    if (section === CODE_SECTION || section === undefined) return at;
    at += size;
  }
}

/** `errors`, with each list of addresses replaced by the innermost of its lines in the file `own`. */
export async function withLines(
  errors: string,
  binary: Uint8Array,
  own: string,
  symbolize: (addresses: string[]) => Promise<string>,
): Promise<string> {
  const start = startOfCode(binary);
  const places = new Map<string, string>();
  for (const list of new Set(errors.match(ADDRESSES))) {
    const frames = await symbolize(list.split(" ").map((at) => (Number(at) - start).toString(16)));
    places.set(list, frames.match(new RegExp(`${own}:[1-9]\\d*`))?.[0] ?? own);
  }
  return errors.replace(ADDRESSES, (list) => places.get(list) ?? own);
}
