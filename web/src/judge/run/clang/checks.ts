// What a compiled program calls when it goes wrong. WebAssembly itself would let most of it pass.
import { MOST_BYTES } from "../protocol";
import { addressesOf } from "./places";
import { STACK_BYTES } from "./recipe";

const WASM_PAGE = 1 << 16;
/** An index this far out would leave the program's memory on a real machine. */
const FATAL_INDEX = 1 << 16;
const MOST_REMARKS = 5;

/** Ends a program, as a signal would. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly place?: string,
  ) {
    super(message);
  }
}

export function describe(error: Error): string {
  const place = (error instanceof Fault && error.place) || addressesOf(error);
  return `${place && `${place}: `}runtime error: ${error.message}\n`;
}

export function checkMemory(bytes: number): void {
  if (bytes > MOST_BYTES + STACK_BYTES) throw new Fault("out of memory");
}

/**
 * The functions of `IMPORTS`. An index just outside an array is remarked on and allowed, since it
 * does not stop a program on an online judge either.
 */
export function checks(memory: () => WebAssembly.Memory, remark: (text: string) => void) {
  const view = (): DataView => new DataView(memory().buffer);
  const word = (at: number): number => view().getUint32(at, true);
  const text = (at: number): string => {
    const bytes = new Uint8Array(memory().buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  // Each of clang's records starts with a file and a line. Those of the library are of no help.
  const placeOf = (record: number): string | undefined => {
    const file = text(word(record));
    return file.includes("include/") ? undefined : `${file.replace("./", "")}:${word(record + 4)}`;
  };
  const remarked = new Set<number>();
  const isNews = (key: number): boolean =>
    remarked.size < MOST_REMARKS && !remarked.has(key) && !!remarked.add(key);

  return {
    // record: file, line, column, the array's type, the index's type.
    // A type: 16 bits of kind, 16 of (log2(width) << 1 | signed), and its name.
    __ubsan_handle_out_of_bounds(record: number, value: number): void {
      const wide = view().getUint16(word(record + 16) + 2, true) >> 1 > 5;
      const index = wide ? Number(view().getBigInt64(value, true)) : value;
      const fatal = Math.abs(index) > FATAL_INDEX;
      if (!fatal && !isNews(record)) return;
      const type = text(word(record + 12) + 4);
      const fault = new Fault(`index ${index} out of bounds for type ${type}`, placeOf(record));
      if (fatal) throw fault;
      remark(describe(fault));
    },
    __ubsan_handle_type_mismatch_v1(record: number): never {
      throw new Fault("use of a null pointer", placeOf(record));
    },
    __ubsan_handle_missing_return(record: number): never {
      throw new Fault("this function ended without returning a value", placeOf(record));
    },
    nonet_misuse(message: number): void {
      if (isNews(message)) remark(describe(new Fault(text(message).replace(/.*failed: |\n/g, ""))));
    },
    __wrap_sbrk(more: number): number {
      checkMemory(memory().buffer.byteLength + (more >>> 0));
      return memory().grow(more / WASM_PAGE) * WASM_PAGE;
    },
    // An online judge has no "pause" or "cls" either.
    system: (): number => -1,
  };
}
