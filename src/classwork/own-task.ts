// An instructor's own exercise, as the checker needs it.
import { DIALECTS } from '#grader/job-source.ts';
import type { TaskFile, Version } from '#grader/task.ts';
import { perLanguage } from '#languages/ids.ts';
import type { OwnExercise } from './assignment.ts';

export function taskOfOwn(
  own: Omit<OwnExercise, 'kind' | 'title' | 'prompt' | 'examples'>,
): TaskFile {
  const { language, name, parameters, starter } = own;
  const { headsIn, typesOf } = DIALECTS[language];
  const call = `${name}(${parameters.join(', ')})`;
  const cases = own.cases.map(({ inputs, ...rest }) => ({
    inputs: Object.fromEntries(parameters.map((parameter, at) => [parameter, inputs[at]])),
    ...rest,
  }));
  const version: Version = {
    language,
    call,
    result: own.changes,
    helpers: [],
    shapes: [],
    head: headsIn(starter).find((head) => head.name === name),
    types: typesOf?.(
      starter,
      call,
      cases.map(({ inputs }) => inputs),
    ),
  };
  return {
    judge: 'exact',
    keeps: [],
    recursive: own.recursive,
    loops: true,
    halves: false,
    solution: '',
    advice: [],
    // It is in one language, whatever the switch says.
    versions: perLanguage(() => version),
    cases,
  };
}
