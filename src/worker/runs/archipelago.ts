import { growWithClass } from '#engine/classes/class-archipelago.ts';
import {
  growArchipelago,
  type ArchipelagoEvent,
  type ArchipelagoPlan,
} from '#engine/growth/archipelago.ts';
import { Random } from '#engine/random/random.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import { WithoutCalls } from '#engine/trace/without-calls.ts';
import { oceanOf, type OceanSettings } from './growth.ts';

export interface ArchipelagoSettings extends OceanSettings, Omit<ArchipelagoPlan, 'ocean'> {
  randomSeed: number;
  version: 'functions' | 'class';
}

export function runArchipelago(
  settings: ArchipelagoSettings,
  trace: Tracer<ArchipelagoEvent>,
): void {
  const grow = settings.version === 'class' ? growWithClass : growArchipelago;
  grow(
    { ...settings, ocean: oceanOf(settings) },
    new Random(settings.randomSeed),
    new WithoutCalls(trace),
  );
}
