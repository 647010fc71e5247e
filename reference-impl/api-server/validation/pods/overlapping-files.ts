import type { Volume, VolumeProjection } from "../../../core/api.generated.ts";
import { quote } from "../../../core/go-text.ts";

interface File {
  path: string;
  /** Which part of a projected volume gives it. */
  source?: string;
}

function shown({ path, source }: File): string {
  return source ? `${quote(path)} (${source})` : quote(path);
}

/** One file is the other, or a folder above it. */
function overlap({ path: one }: File, { path: other }: File): boolean {
  return `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`);
}

function overlaps(what: string, files: File[]): string[] {
  const paths = files.map((file) => ({ ...file, path: file.path.replace(/\/+$/, "") })).filter(({ path }) => path);
  return paths.flatMap((file, index) =>
    paths
      .slice(0, index)
      .filter((earlier) => overlap(earlier, file))
      .map((earlier) => `${what}: overlapping paths: ${shown(file)} with ${shown(earlier)}`),
  );
}

function filesOf({ configMap, secret, downwardAPI, serviceAccountToken }: VolumeProjection): File[] {
  const from = (source: string, items: { path: string }[] = []): File[] => items.map(({ path }) => ({ path, source }));
  return [
    ...from(`ConfigMap ${quote(configMap?.name ?? "")}`, configMap?.items),
    ...from(`Secret ${quote(secret?.name ?? "")}`, secret?.items),
    ...from("DownwardAPI", downwardAPI?.items),
    ...from("ServiceAccountToken", serviceAccountToken && [serviceAccountToken]),
  ];
}

/** Warns of the files of a volume that would hide each other, and of a source that gives none. */
export function overlappingFiles({ name, configMap, secret, downwardAPI, projected }: Volume): string[] {
  const volume = `volume ${quote(name)}`;
  const sources = projected?.sources ?? [];
  return [
    ...(configMap?.items ? overlaps(`${volume} (ConfigMap ${quote(configMap.name ?? "")})`, configMap.items) : []),
    ...(secret?.items ? overlaps(`${volume} (Secret ${quote(secret.secretName ?? "")})`, secret.items) : []),
    ...(downwardAPI?.items ? overlaps(`${volume} (DownwardAPI)`, downwardAPI.items) : []),
    ...sources
      .filter((source) => !Object.values(source).some(Boolean))
      .map(() => `${volume} (Projected) has no sources provided`),
    ...(projected ? overlaps(`${volume} (Projected)`, sources.flatMap(filesOf)) : []),
  ];
}
