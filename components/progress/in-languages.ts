import { LANGUAGE_NAMES, type Language } from '#languages/registry.ts';

/** Such as "in Python and Java". */
export const inLanguages = (languages: Language[]): string =>
  `in ${new Intl.ListFormat('en-GB').format(languages.map((language) => LANGUAGE_NAMES[language]))}`;
