/** Course pages link to these stages by number and by slug, so the build holds them to both. */
export const RELEASED_STAGES = [
  '01-seed',
  '02-growing-by-hand',
  '03-recursion',
  '04-step-by-step',
  '05-pits',
  '06-archipelago',
  '07-classes',
  '08-coastline',
  '09-measuring-a-coast',
  '10-sandbars',
  '11-treasure-maps',
  '12-spreading',
  '13-xonix',
];
