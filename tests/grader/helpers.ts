import { checkCode } from '#grader/check.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { findExercise, taskOf } from '#site/exercises.ts';

/** As the page gets it. */
export const taskFor = async (id) => JSON.parse(JSON.stringify(await taskOf(findExercise(id))));

export const check = async (id, code) => checkCode(runnerInNode, await taskFor(id), code);

export const solutionOf = (id) => findExercise(id).js.solution;
