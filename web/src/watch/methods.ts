import type { Method } from "nonet";
import { phrase } from "../language/translate";

export const METHODS: Record<Method, string> = {
  scan: phrase("method|Scan"),
  candidates: phrase("method|Candidates"),
  tables: phrase("Tables"),
  fewest: phrase("Fewest first"),
  singles: phrase("Singles only"),
};

export const IDEAS: Record<Method, string> = {
  scan: phrase(
    "Tries 1 to 9 in the next blank, and for each looks through the row, column and box.",
  ),
  candidates: phrase(
    "The search of Scan, but one look through the houses serves for all nine digits.",
  ),
  tables: phrase("The search of Scan, but tables remember which digits each house has used."),
  fewest: phrase(
    "Always fills the blank that has the fewest digits left, so a wrong try fails early.",
  ),
  singles: phrase(
    "Fills a cell when only one digit is left for it. It never guesses, so it can stall.",
  ),
};

export const TYPICAL =
  ".3.8.5.4..6.1......7.6..8.395......4..2...7..6......525.4..3.6......8.9..2.5.9.3.";

/** The names of some puzzles, from light work for backtracking to heavy. */
export const SAMPLES: Record<string, string> = {
  ".2746....39...514.541...8.798.5134.............3974.854.5...628.183...94....4851.":
    phrase("sample|Gentle"),
  [TYPICAL]: phrase("sample|Typical"),
  "...2.54...91.........9....31...8............6.7..3..9.9..1...67..4..68.........1.":
    phrase("sample|Stubborn"),
  ".74...5.......82...3........1....9....7.13....9.8....5.681...7.....2..3......6...":
    phrase("sample|Brutal"),
};
