// A Korean particle has two forms, chosen by the last sound of the word before it.

type Ending = "vowel" | "rieul" | "consonant";

/** How a catalogue writes a particle, and its forms after a consonant and after a vowel. */
const PARTICLES: Record<string, [string, string]> = {
  "은(는)": ["은", "는"],
  "이(가)": ["이", "가"],
  "을(를)": ["을", "를"],
  "과(와)": ["과", "와"],
  "(으)로": ["으로", "로"],
};

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;

function endingOf(word: string): Ending {
  const spoken = word.replace(/[^\p{L}\p{N}+]+$/u, "");
  if (/[가-힣]$/.test(spoken)) {
    const final = (spoken.charCodeAt(spoken.length - 1) - FIRST_SYLLABLE) % FINALS;
    if (final === 0) return "vowel";
    return final === RIEUL ? "rieul" : "consonant";
  }
  // 일, 칠, 팔; and 영, 십, 백, 천, 만, 삼, 육.
  if (/([178]|le?)$/i.test(spoken)) return "rieul";
  return /([036mn]|ng)$/i.test(spoken) ? "consonant" : "vowel";
}

/** `rest`, with a particle at its start in the form that follows `word`. */
export function agree(word: string, rest: string): string {
  const found = Object.entries(PARTICLES).find(([written]) => rest.startsWith(written));
  if (!found) return rest;
  const [written, [afterConsonant, afterVowel]] = found;
  const ending = endingOf(word);
  const open = ending === "vowel" || (ending === "rieul" && afterVowel === "로");
  return (open ? afterVowel : afterConsonant) + rest.slice(written.length);
}
