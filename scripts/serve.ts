// Serves the built site on this machine only. PORT picks the port, and BASE_PATH the sub-path.
import { createSiteServer, withSlashes } from './site-server.ts';

const FIRST_PORT = 4321;
const PORTS_TO_TRY = 20;

const base = withSlashes(process.env.BASE_PATH ?? '/');
const chosenPort = process.env.PORT;
let port = Number(chosenPort ?? FIRST_PORT);
if (!Number.isInteger(port) || port < 1 || port > 65535) {
  console.error(`PORT must be a whole number from 1 to 65535, but it is "${String(chosenPort)}".`);
  process.exit(1);
}

const server = createSiteServer('dist', base);
server.on('listening', () => {
  console.log(`\nThe book is at http://127.0.0.1:${port}${base}  (Ctrl+C stops it)`);
});
server.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EADDRINUSE') throw error;
  if (chosenPort !== undefined || port >= FIRST_PORT + PORTS_TO_TRY) {
    console.error(`Port ${port} is taken. Set PORT to a free one.`);
    process.exit(1);
  }
  port += 1;
  server.listen(port, '127.0.0.1');
});
server.listen(port, '127.0.0.1');
