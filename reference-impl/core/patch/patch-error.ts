/** A patch that does not fit the document. `malformed` is for one that would fit none. */
export class PatchError extends Error {
  readonly malformed: boolean;

  constructor(message: string, malformed = false) {
    super(message);
    this.malformed = malformed;
  }
}
