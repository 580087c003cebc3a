// The languages that a reader may write in.

export const LANGUAGES = ['js', 'python', 'java'] as const;
export type Language = (typeof LANGUAGES)[number];

export type PerLanguage<Value> = Record<Language, Value>;

export const LANGUAGE_NAMES: PerLanguage<string> = {
  js: 'JavaScript',
  python: 'Python',
  java: 'Java',
};

export const isLanguage = (value: unknown): value is Language =>
  LANGUAGES.includes(value as Language);

export function perLanguage<Value>(make: (language: Language) => Value): PerLanguage<Value> {
  return { js: make('js'), python: make('python'), java: make('java') };
}

/** One of the book's names, as that language spells it: Python has `in_bounds` for `inBounds`. */
export function nameIn(language: Language, name: string): string {
  return language === 'python' && /^[a-z]/.test(name)
    ? name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
    : name;
}
