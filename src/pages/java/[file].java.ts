import type { APIRoute, GetStaticPaths } from 'astro';

const SOURCES = import.meta.glob<string>('../../listings/java/*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const getStaticPaths = (() =>
  Object.entries(SOURCES).map(([path, source]) => ({
    params: { file: /(\w+)\.java$/.exec(path)![1] },
    props: { source },
  }))) satisfies GetStaticPaths;

export const GET: APIRoute<{ source: string }> = ({ props }) => new Response(props.source);
