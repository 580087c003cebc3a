#!/usr/bin/env node
// The installed command. In the package, the built book lies beside this folder.
import { fileURLToPath } from 'node:url';
import { serve } from './serve.ts';

serve(fileURLToPath(new URL('../site', import.meta.url)), '/', process.argv.slice(2));
