import { stringLiteral } from "./expression.ts";

const token = new RegExp(`${stringLiteral.source}|\\b(?:Object(?:\\.\\w+)*|JSONPatch)\\s*\\{|\\w+(?=\\s*:)|\\S`, "g");

/** The CEL library has no message types, so `Object.spec{replicas: 1}` becomes the map `{"replicas": 1}`. */
export function structsAsMaps(source: string): string {
  /** For each open bracket, whether it is a struct's. */
  const open: boolean[] = [];
  let previous = "";
  return source.replace(token, (text) => {
    const isField = open.at(-1) && /^[{,]$/.test(previous) && /^\w+$/.test(text);
    const opensStruct = /^\w[\w.]*\s*\{$/.test(text);
    if (opensStruct || /^[([{]$/.test(text)) open.push(opensStruct);
    if (/^[)\]}]$/.test(text)) open.pop();
    previous = opensStruct ? "{" : text;
    return isField ? `"${text}"` : previous;
  });
}
