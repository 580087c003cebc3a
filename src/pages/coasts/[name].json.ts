import type { APIRoute, GetStaticPaths } from 'astro';
import { realCoast } from '#site/real-coasts.ts';
import { REAL_COASTS, type RealCoast } from '#state/real-coast.ts';

export const getStaticPaths = (() =>
  Object.keys(REAL_COASTS).map((name) => ({ params: { name } }))) satisfies GetStaticPaths;

export const GET: APIRoute = ({ params }) => Response.json(realCoast(params.name as RealCoast));
