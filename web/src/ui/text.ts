export const withCommas = (number: number): string => number.toLocaleString("en");

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);
