// Writes source code for a job, in the reader's language. dialects/ has what is known of each.
import { nameIn, type PerLanguage } from '#languages/ids.ts';
import type { Inputs } from '#recording/recording.ts';
import { blanked, type Dialect } from '#languages/dialect.ts';
import { JAVA } from '#languages/java/dialect.ts';
import { JAVASCRIPT } from '#languages/js/dialect.ts';
import { PYTHON } from '#languages/python/dialect.ts';
import type { Invocation, Version } from './task.ts';

export const DIALECTS: PerLanguage<Dialect> = { js: JAVASCRIPT, python: PYTHON, java: JAVA };

/** The text of a job's call. */
export const invocationText = ({ prepare, call, result }: Invocation): string =>
  [prepare, call, result].filter(Boolean).join('; ');

/** The reader's own types where they can hold the inputs, as an array can for a List. */
export function typesFor(version: Version, code: string, inputs: Inputs[]): Version['types'] {
  const own = DIALECTS[version.language].typesOf?.(code, invocationText(version), inputs);
  return own && { ...version.types, ...own };
}

export const fitted = ({ language }: Version, helper: string, code: string): string =>
  DIALECTS[language].fitted?.(helper, code) ?? helper;

/** The call with the values of its inputs written in. */
function callWith(version: Version, code: string, inputs: Inputs): string {
  const { language, result, shapes } = version;
  const { literal, declaration } = DIALECTS[language];
  const types = typesFor(version, code, [inputs]) ?? {};
  const valueOf = (name: string): string => literal(inputs[name], shapes, types[name] ?? '');
  const named = result && Object.hasOwn(inputs, result) ? result : null;
  const filled = invocationText(version).replace(/\.?\w+/g, (name) =>
    name !== named && Object.hasOwn(inputs, name) ? valueOf(name) : name,
  );
  return named ? `${declaration(named, valueOf(named), types[named] ?? '')}; ${filled}` : filled;
}

/** A program that needs no exercise round it: the code, the helpers that it uses, and a call. */
export function standingAlone(
  version: Version,
  code: string,
  inputs: Inputs,
): { code: string; call: string } {
  const { declares, preamble, inert } = DIALECTS[version.language];
  const call = callWith(version, code, inputs);
  // A helper uses only those that come before it.
  const helpers = version.helpers.reduceRight((later, helper) => {
    const name = nameIn(version.language, helper.name);
    const isNeeded = new RegExp(`\\b${name}\\b`).test([later, code, call].join(' '));
    return isNeeded && !declares(code, name)
      ? `${fitted(version, helper.code, code)}\n\n${later}`
      : later;
  }, '');
  const last = [...blanked(code, inert).matchAll(preamble)].at(-1);
  const top = last ? last.index + last[0].length : 0;
  return { code: code.slice(0, top) + helpers + code.slice(top), call };
}

/** The code with straight quotes for curly ones, outside its strings and comments. */
export function straighten({ language }: Version, code: string): string {
  const bare = blanked(code, DIALECTS[language].inert);
  return code.replace(/[‘’“”]/g, (quote, at: number) =>
    bare[at] !== quote ? quote : '‘’'.includes(quote) ? "'" : '"',
  );
}
