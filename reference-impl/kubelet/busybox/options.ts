export interface Options {
  /** By letter. A flag that takes no value has an empty one. */
  flags: Record<string, string | undefined>;
  operands: string[];
}

/** Reads short options. `valued` lists the letters that take a value. */
export function optionsOf([...args]: string[], valued = ""): Options {
  const options: Options = { flags: {}, operands: [] };
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    if (!/^-[A-Za-z]/.test(arg)) options.operands.push(arg);
    else
      for (const [index, letter] of [...arg.slice(1)].entries()) {
        options.flags[letter] = valued.includes(letter) ? arg.slice(index + 2) || args.shift() : "";
        if (valued.includes(letter)) break;
      }
  }
  return options;
}
