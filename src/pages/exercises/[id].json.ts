import type { APIRoute, GetStaticPaths } from 'astro';
import { allExercises } from '#site/exercises.ts';

export const getStaticPaths = (() =>
  allExercises().map(({ id, task }) => ({
    params: { id },
    props: { task },
  }))) satisfies GetStaticPaths;

export const GET: APIRoute = ({ props }) => Response.json(props.task);
