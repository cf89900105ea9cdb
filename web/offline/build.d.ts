/** What plugin.ts puts at the top of the service worker. */
declare const BUILD: { version: string; files: string[]; tools: string[] };
