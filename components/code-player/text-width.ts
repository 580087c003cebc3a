import { eastAsianWidth } from 'get-east-asian-width';

/** The width of a column of monospace text, in ems. */
const COLUMN = 0.61;

const PLAIN = /^[ -~]*$/;
/** A flag, or a picture with its skin tone and whatever pictures are joined to it. */
const EMOJI =
  /\p{Regional_Indicator}{2}|(?:\p{Emoji}\uFE0F|\p{Emoji_Presentation}|\p{Emoji_Modifier_Base}(?=\p{Emoji_Modifier}))\p{Emoji_Modifier}?(?:\u200D\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)*/gu;
const UNSEEN = /[\p{Nonspacing_Mark}\p{Enclosing_Mark}\p{Format}]/gu;

function columnsOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  let columns = 0;
  for (const character of text.replace(EMOJI, '  ').replace(UNSEEN, '')) {
    columns += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return columns;
}

/**
 * How wide `text` is in a monospace font of `size`, in the units of `size`. It needs no browser.
 * An East Asian wide character or an emoji takes two columns, and a combining mark takes none.
 */
export function widthOf(text: string, size: number): number {
  return columnsOf(text) * COLUMN * size;
}
