import { check } from '#state/fields.ts';
import { FRONT_MATTER, type FrontMatter, type TermDefinition } from './front-matter.ts';
import { countWords, listItems, type StageItem } from './stage-items.ts';

export interface StageFile {
  /** The file's name without its folder or ending, such as "03-recursion". */
  id: string;
  data: unknown;
  body?: string;
}

export interface Stage extends FrontMatter {
  id: string;
  file: string;
  number: number;
  slug: string;
  items: StageItem[];
  minutes: number;
}

export interface Term extends TermDefinition {
  name: string;
  /** The id of the note that shows its meaning. */
  noteId: string;
  stage: Stage;
}

const WORDS_A_MINUTE = 200;
const MINUTES_FOR = { figure: 1, question: 1, exercise: 5 };

/** The stages in order. Throws, naming the file and the fix, if one of them is unsound. */
export function listStages(files: StageFile[]): Stage[] {
  const stages = files.map(readStage).sort((a, b) => a.number - b.number);
  for (const stage of stages) {
    for (const key of ['number', 'slug'] as const) {
      const first = stages.find((other) => other[key] === stage[key])!;
      if (first === stage) continue;
      throw new Error(`${stage.file}: ${first.file} has the same ${key}. Rename one of them.`);
    }
  }
  return stages;
}

function readStage({ id, data, body = '' }: StageFile): Stage {
  const file = `content/stages/${id}.mdx`;
  const [, number, slug] = /^(\d\d)-([a-z][a-z0-9]*(?:-[a-z0-9]+)*)$/.exec(id) ?? [];
  if (number === undefined || slug === undefined) {
    throw new Error(`${file}: name it NN-slug.mdx, with two digits and then lower-case words.`);
  }
  const frontMatter = check(FRONT_MATTER, data);
  if ('problem' in frontMatter) {
    throw new Error(`${file}: in the front matter, ${frontMatter.problem}.`);
  }
  const minutes = readingMinutes(body);
  return {
    ...frontMatter.value,
    id,
    file,
    number: Number(number),
    slug,
    items: listItems(body),
    minutes,
  };
}

/** The time to read the prose, and to use each figure, question and exercise. */
export function readingMinutes(body: string): number {
  const doing = listItems(body).reduce((sum, { kind }) => sum + MINUTES_FOR[kind], 0);
  return Math.max(1, Math.round(countWords(body) / WORDS_A_MINUTE + doing));
}

/** Every term that a stage defines. Throws if two define the same one. */
export function listTerms(stages: Stage[]): Map<string, Term> {
  const terms = new Map<string, Term>();
  for (const stage of stages) {
    for (const [name, definition] of stage.terms) {
      const first = terms.get(name)?.stage.file;
      if (first) throw new Error(`${stage.file}: ${first} already defines "${name}". Remove one.`);
      const noteId = `term-${name.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}`;
      terms.set(name, { ...definition, name, noteId, stage });
    }
  }
  return terms;
}
