// npm run new-stage -- "Title" [--after 3]: writes a stage's file, with working examples.
import { readdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { planStage } from '#site/new-stage.ts';

const FOLDER = 'content/stages';

try {
  // Without the "--", npm keeps the option and passes on its value, as if it were part of the title.
  if (process.env.npm_config_after)
    throw new Error('Put "--" first: npm run new-stage -- "Lagoons" --after 3');
  const { values, positionals } = parseArgs({
    options: { after: { type: 'string' } },
    allowPositionals: true,
  });
  const { file, slug, text } = planStage(positionals.join(' '), readdirSync(FOLDER), values.after);
  writeFileSync(`${FOLDER}/${file}`, text, { flag: 'wx' });
  console.log(`Wrote ${FOLDER}/${file}. Run npm run dev, and open /stages/${slug}/.`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
