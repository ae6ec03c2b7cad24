import type { LanguageData } from "./data";

const TAKES_NO_CELL = /^[\p{M}\p{P}\p{Z}\p{C}]/u;
const GRAPHEME = /^.(?:\p{M}|\u200d.)*/su;

export function isLetterOrDigit(text: string): boolean {
  return /^[\p{L}\p{N}]/u.test(text);
}

/** Turns text into cells by the same rules as src/base/alphabet.cpp, so that digests agree. */
export class Alphabet {
  private readonly spellings = new Map<string, string[]>();
  private readonly longest: number;
  private readonly forms = new Map<string, string>();

  constructor(
    private readonly language: LanguageData,
    extras: string[] = [],
  ) {
    for (const letter of language.letters) this.spellings.set(letter, [letter]);
    for (const [spelling, letters] of Object.entries(language.folds)) this.spellings.set(spelling, letters);
    for (const extra of extras) this.spellings.set(extra, [extra]);
    this.longest = Math.max(...[...this.spellings.keys()].map((spelling) => spelling.length));
  }

  capitals(text: string): string {
    const kept = this.spellings.get("ẞ")?.[0] === "ẞ" ? text.replaceAll("ß", "ẞ") : text;
    try {
      return kept.toLocaleUpperCase(this.language.tag).normalize();
    } catch {
      return kept.toUpperCase().normalize(); // a custom language's tag may be anything
    }
  }

  /** Characters from outside the alphabet are kept. */
  cells(text: string): string[] {
    const cells: string[] = [];
    for (let rest = this.capitals(text); rest; ) {
      const outsider = GRAPHEME.exec(rest)?.[0] ?? rest;
      const [letters, length] = this.take(rest) ?? [[outsider], outsider.length];
      cells.push(...letters);
      rest = rest.slice(length);
    }
    return cells;
  }

  /** What is compared when checking. */
  form(text: string): string {
    let form = this.forms.get(text);
    if (form === undefined) this.forms.set(text, (form = this.cells(text).join("") || text));
    return form;
  }

  /** The letters that the text starts with, and how much of it they take. */
  private take(text: string): [string[], number] | undefined {
    for (let length = Math.min(text.length, this.longest); length > 0; length--) {
      const letters = this.spellings.get(text.slice(0, length));
      if (letters) return [letters, length];
    }
    const [character = ""] = text;
    if (TAKES_NO_CELL.test(character)) return [[], character.length];
    const simpler = character.normalize("NFKD").replace(/[a-z]/g, (small) => small.toUpperCase());
    if (simpler === character || !isLetterOrDigit(character)) return undefined;
    const parts: string[] = [];
    for (let rest = simpler; rest; ) {
      const part = this.take(rest);
      if (!part) return undefined;
      parts.push(...part[0]);
      rest = rest.slice(part[1]);
    }
    return [parts, character.length];
  }
}
