import { field, whole } from '#state/fields.ts';
import { MAX_SPEED } from './use-transport.ts';

/** The player's fields, for the schema of a figure's state. */
export const PLAYHEAD_FIELDS = {
  step: field<number | 'end'>(
    'a whole number of 0 or more, or "end"',
    (input) => input === 'end' || (Number.isSafeInteger(input) && (input as number) >= 0),
  ),
  speed: whole(1, MAX_SPEED),
};
