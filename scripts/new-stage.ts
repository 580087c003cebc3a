// npm run new-stage -- "Title": writes the next stage's file, with a working example of each tag.
import { readdirSync, writeFileSync } from 'node:fs';
import { planStage } from '#site/new-stage.ts';

const FOLDER = 'content/stages';

try {
  const { file, slug, text } = planStage(process.argv.slice(2).join(' '), readdirSync(FOLDER));
  writeFileSync(`${FOLDER}/${file}`, text, { flag: 'wx' });
  console.log(`Wrote ${FOLDER}/${file}. Run npm run dev, and open /stages/${slug}/.`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
