// Usage: node embed.mjs MODULE.wasm OUTPUT.js
// Writes the module as a string, so that it comes with its importer through any bundler, and
// nothing has to be awaited. Each character's low byte is one byte, which gzip packs far better
// than base64. Bytes that a string would have to escape are moved up by 256.
import { readFileSync, writeFileSync } from "node:fs";

const [source, output] = process.argv.slice(2);
const isPlain = (byte) =>
  (byte >= 0x20 && byte < 0x7f && !`"\\<`.includes(String.fromCharCode(byte))) || byte > 0xa0;
const characters = Array.from(readFileSync(source), (byte) =>
  String.fromCharCode(isPlain(byte) ? byte : byte + 0x100),
);
writeFileSync(output, `export default "${characters.join("")}";\n`);
