import * as v from 'valibot';
import { flag, listOf, oneOf, text } from '../state/fields.ts';
import { CARD_PICTURE } from './card-picture.ts';

/** The concepts that have a colour of their own on the board. */
const TERM_COLOURS = ['water', 'land', 'seed', 'candidate', 'backtrack', 'pit'] as const;

const TERM = v.strictObject({
  means: text(),
  colour: v.optional(oneOf(...TERM_COLOURS)),
});

export const FRONT_MATTER = v.strictObject({
  title: text(),
  summary: text(),
  goals: listOf(text()),
  needs: listOf(text()),
  misconceptions: v.optional(listOf(text()), []),
  optional: v.optional(flag(), false),
  picture: v.optional(CARD_PICTURE, {}),
  terms: v.optional(v.record(v.string(), TERM, 'must give each term, then what it means'), {}),
});

export type FrontMatter = v.InferOutput<typeof FRONT_MATTER>;
export type TermDefinition = v.InferOutput<typeof TERM>;
