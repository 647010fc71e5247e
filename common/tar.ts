import type * as Tar from "nanotar";
import { lazy } from "./lazy.ts";

export type TarEntry = Tar.TarFileInput;

const library = lazy<typeof Tar>("nanotar");

export function pack(entries: TarEntry[]): Buffer {
  return Buffer.from(library().createTar(entries));
}

export function unpack(archive: Uint8Array): Tar.ParsedTarFileItem[] {
  // The library reads all the memory behind an array, and a small Buffer shares that with others.
  return library().parseTar(new Uint8Array(archive));
}
