import { getCollection } from 'astro:content';
import { listStages, type Stage } from './stage-list.ts';

export async function loadStages(): Promise<Stage[]> {
  return listStages(await getCollection('stages'));
}
