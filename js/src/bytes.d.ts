/** The WebAssembly module, a byte in the low half of each character. embed.mjs writes it. */
declare const bytes: string;
export default bytes;
