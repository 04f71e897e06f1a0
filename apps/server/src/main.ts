#!/usr/bin/env node
// Compiles each schema when it is first used. It must come before any is made.
import 'zod/compile';
import { run } from './cli/program.ts';

await run(process.argv);
