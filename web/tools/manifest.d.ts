/** What plugin.ts says of the tools. */
declare module "virtual:tools" {
  export interface Tool {
    /** Relative to the page, with a slash at its end. */
    folder: string;
    /** The bytes of each file. */
    sizes: Record<string, number>;
  }
  export const python: Tool;
  export const clang: Tool;
}
