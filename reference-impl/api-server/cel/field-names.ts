const reservedWords =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const escapes: Record<string, string> = { __: "__underscores__", ".": "__dot__", "-": "__dash__", "/": "__slash__" };
const characters: Record<string, string> = { underscores: "__", dot: ".", dash: "-", slash: "/" };

/** The name under which an expression reaches a property, if it can at all. */
export function fieldNameOf(property: string): string | undefined {
  if (reservedWords.test(property)) return `__${property}__`;
  if (!/^[a-zA-Z_./-][\w./-]*$/.test(property)) return undefined;
  return property.replace(/__|[./-]/g, (found) => escapes[found] as string);
}

/** The property that a field's name stands for. A reserved word may also stand for itself. */
export function propertyOf(field: string): string {
  if (!field.includes("__")) return field;
  const word = /^__(\w+)__$/.exec(field)?.[1] ?? "";
  if (reservedWords.test(word)) return word;
  return field.replace(/__(underscores|dot|dash|slash)__/g, (_, name) => characters[name] as string);
}
