import type { APIRoute, GetStaticPaths } from 'astro';
import { allExercises, findExercise, taskOf } from '#site/exercises.ts';

export const getStaticPaths = (() =>
  allExercises().map(({ id }) => ({ params: { id } }))) satisfies GetStaticPaths;

export const GET: APIRoute = async ({ params }) =>
  Response.json(await taskOf(findExercise(params.id!)));
