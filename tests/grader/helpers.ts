import { checkCode } from '#grader/check.ts';
import { inLanguage } from '#grader/task.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { findExercise, taskOf } from '#site/exercises.ts';

/** As the page gets it. */
export const taskFor = async (id, language = 'js') =>
  inLanguage(JSON.parse(JSON.stringify(await taskOf(findExercise(id)))), language);

export const check = async (id, code, language = 'js') =>
  checkCode(runnerInNode, await taskFor(id, language), code);

export const solutionOf = (id, language = 'js') => findExercise(id)[language].solution;

/** Words that only a reader of another language should see. */
export const FOREIGN = {
  python:
    /undefined|[=!]==|=>|&&|\barrays?\b|\bpush\b|\bcallback|\.length|\bthis\.|`(true|false|null)`|`[a-z]+[A-Z]\w*[(`]/,
  java: /undefined|[=!]==|=>|\bpush\b|\bcallback|\bfunction|\bNone\b(?! of)|`(True|False)`|island\.length/,
};
