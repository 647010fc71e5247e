import { leadsInto } from "./paths.ts";
import { writtenDocuments } from "./written-yaml.ts";

/** A step as it is written, without its keyword. */
export interface Sentence {
  text: string;
  /** Its doc string, or its table's rows. */
  argument?: string | string[][];
}

export interface PlacedSentence extends Sentence {
  /** Such as `features/api/lists.feature:12`. */
  place: string;
  isOfOutline: boolean;
}

/** The doc string, or each cell. */
export function textsOf({ argument = [] }: Sentence): string[] {
  return typeof argument === "string" ? [argument] : argument.flat();
}

/** The YAML documents in a text, and none if it is something else. */
export function dataIn(text: string): unknown[] {
  try {
    return writtenDocuments(text).map(({ value }) => value);
  } catch {
    return [];
  }
}

/** A scenario's steps, by which one of them can tell what the scenario means to do. */
export class Script {
  readonly #sentences: readonly PlacedSentence[];
  #index = -1;

  constructor(sentences: readonly PlacedSentence[]) {
    this.#sentences = sentences;
  }

  /** Moves on to the next step, and returns it. */
  advance(): PlacedSentence {
    this.#index++;
    return this.current;
  }

  /** Of the step that is under way. */
  get index(): number {
    return this.#index;
  }

  get current(): PlacedSentence {
    return this.#sentences[this.#index] as PlacedSentence;
  }

  get earlier(): PlacedSentence[] {
    return this.#sentences.slice(0, this.#index);
  }

  get later(): PlacedSentence[] {
    return this.#sentences.slice(this.#index + 1);
  }

  /** Whether an earlier step wrote this field, in YAML or as a JSON patch's path. */
  hasWritten(names: readonly string[]): boolean {
    return this.earlier
      .flatMap(textsOf)
      .some((text) => text.includes(`/${names.join("/")}`) || leadsInto(dataIn(text), names));
  }
}
