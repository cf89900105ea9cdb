export const withCommas = (number: number): string => number.toLocaleString("en");

/** "1 call", "2,000 calls". */
export const counted = (number: number, noun: string): string =>
  `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);
