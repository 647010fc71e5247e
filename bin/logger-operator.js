#!/usr/bin/env node
import { main } from "../dist/reference-impl/logger-operator/main.js";

process.exit(await main(process.argv.slice(2)));
