import type { Ending } from './protocol.ts';

export type ParseError = Error & { pos?: number; loc?: { line: number; column: number } };

/** Acorn says little more than "Unexpected token", so this looks at what the token is. */
export function syntaxError(code: string, { message, pos = 0, loc }: ParseError): Ending {
  const [token] = /^(?:\w+|\S)/.exec(code.slice(pos)) ?? [];
  const isVague = message.startsWith('Unexpected token');
  const what = !isVague
    ? message.replace(/ \(\d+:\d+\)$/, '')
    : token
      ? `Unexpected "${token}" in column ${(loc?.column ?? 0) + 1}`
      : 'The code ends too soon';
  const clue =
    token === undefined
      ? 'Something that was opened, most likely with `{`, is never closed.'
      : token === ':'
        ? 'If that is a type, as in `row: number`, leave it out. Exercises are in plain JavaScript.'
        : 'Look just before that place for a bracket or a comma that is missing, or one too many.';
  return {
    kind: 'error',
    line: loc?.line ?? null,
    message: `SyntaxError: ${what}`,
    ...(isVague && { clue }),
  };
}
