// Records the workbench's examples. This runs at build time only.
import { definitionOf, LANGUAGES, type Language } from '#languages/registry.ts';
import { recordPreset, type Recorded } from './record-preset.ts';
import { callIn } from './translate.ts';

export interface Example {
  /** The name of its files in content/examples/, one for each language. */
  file: string;
  name: string;
  call: string;
  /** Where a language needs more than the same call, respelt. */
  calls?: Partial<Record<Language, string>>;
  /** Of the JavaScript. By default, it opens as the call begins. */
  step?: number;
}

export async function recordExamples(
  examples: Example[],
  read: (file: string) => string | undefined,
): Promise<Recorded[]> {
  const recorded: Recorded[] = [];
  const fileOf = ({ file }: Example, language: Language): string =>
    `${file}.${definitionOf(language).extension}`;
  for (const language of LANGUAGES) {
    // A language with no examples yet shows the book's own.
    if (examples.every((example) => read(fileOf(example, language)) === undefined)) continue;
    for (const [index, example] of examples.entries()) {
      const file = fileOf(example, language);
      try {
        const code = read(file)?.replaceAll('\r\n', '\n').trimEnd();
        if (code === undefined) throw new Error('there is no such file');
        const call = example.calls?.[language] ?? callIn(language, example.call, code);
        const twin = recorded[index];
        recorded.push(await recordPreset({ ...example, language, code, call, twin, line: 1 }));
      } catch (cause) {
        throw new Error(`content/examples/${file}: ${(cause as Error).message}.`, { cause });
      }
    }
  }
  return recorded;
}
