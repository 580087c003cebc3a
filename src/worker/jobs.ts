/** All the work that is too long for the page's own thread. A stage fetches only the jobs that it starts. */
export const JOBS = {
  growth: () => import('./jobs/growth.ts'),
  archipelago: () => import('./jobs/archipelago.ts'),
  race: () => import('./jobs/race.ts'),
  everyMap: () => import('./jobs/every-map.ts'),
  rescues: () => import('./jobs/rescues.ts'),
  trappings: () => import('./jobs/trappings.ts'),
  heats: () => import('./jobs/heats.ts'),
  tries: () => import('./jobs/tries.ts'),
  draws: () => import('./jobs/draws.ts'),
  fillings: () => import('./jobs/fillings.ts'),
};

export type JobName = keyof typeof JOBS;
type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>['default'];
export type InputOf<Name extends JobName> = Parameters<JobOf<Name>>[0];
export type ValueOf<Name extends JobName> =
  ReturnType<JobOf<Name>> extends Generator<infer Value> ? Value : never;

/** The jobs whose value is of this type. */
export type JobGiving<Value> = {
  [Name in JobName]: ValueOf<Name> extends Value ? Name : never;
}[JobName];
