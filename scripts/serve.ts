// Serves dist/ with the package's own command. BASE_PATH is the sub-path that it was built for.
import { serve } from '#cli/serve.ts';
import { withSlashes } from '#cli/site-server.ts';

const { BASE_PATH = '/', PORT } = process.env;

serve('dist', withSlashes(BASE_PATH), [
  ...(PORT ? ['--port', PORT] : []),
  ...process.argv.slice(2),
]);
