// Serves dist/ with the package's own command. BASE_PATH is the sub-path that it was built for.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { serve } from '#cli/serve.ts';
import { withSlashes } from '#cli/site-server.ts';

const { BASE_PATH = '/', PORT } = process.env;

if (!existsSync('dist/index.html')) execSync('npm run build', { stdio: 'inherit' });

serve('dist', withSlashes(BASE_PATH), [
  ...(PORT ? ['--port', PORT] : []),
  ...process.argv.slice(2),
]);
