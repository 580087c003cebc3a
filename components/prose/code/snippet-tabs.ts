import { LANGUAGES } from '#languages/registry.ts';
import { onLanguage } from '#state/language.ts';

/** A tab overrules the language switch for one snippet, until the switch is next moved. */
export function wakeTabs(snippet: HTMLElement): void {
  const forms = [...snippet.querySelectorAll('form')];
  const versions = [...snippet.querySelectorAll<HTMLElement>('[data-lang]')];
  const readers = versions.map(({ dataset }) => dataset.only!);

  function show(): void {
    const chosen = forms.find((form) => form.querySelector(':checked:not([checked])'));
    const tab = chosen && Number(new FormData(chosen).get('language'));
    versions.forEach(({ dataset }, index) => {
      dataset.only = chosen ? (index === tab ? LANGUAGES.join(' ') : '') : readers[index]!;
    });
  }

  snippet.addEventListener('change', show);
  onLanguage(() => {
    for (const form of forms) form.reset();
    show();
  });
  show();
}
