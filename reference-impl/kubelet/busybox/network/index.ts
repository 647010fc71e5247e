import type { Program } from "../../runtime/process.ts";
import { httpd } from "./httpd.ts";
import { nc } from "./nc.ts";
import { nslookup } from "./nslookup.ts";
import { wget } from "./wget.ts";

export const networkPrograms: Record<string, Program> = { httpd, nc, nslookup, wget };
