import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Ocean } from '#engine/grid/ocean.ts';
import { MAX_MAP_BYTES, readMapFile } from '#engine/maps/parse-map.ts';
import { quoted } from '#engine/maps/raw-rows.ts';
import { readTextFile } from '#state/files.ts';

const LINES_NAMED = 2;

export interface MapImport {
  /** Resolves to true if the map was imported. */
  take: (source: File | string) => Promise<boolean>;
  report: { text: string; refused: boolean } | null;
  dismiss: () => void;
}

async function textOf(source: File | string): Promise<string> {
  if (typeof source === 'string') return source;
  if (/\.(xlsx?|ods|numbers|docx?|pdf|png|jpe?g|svg)$/i.test(source.name))
    throw new Error(
      'it is not plain text. Save it as CSV or text, or copy its cells and paste them here',
    );
  return readTextFile(source, MAX_MAP_BYTES);
}

/** Reads maps, among them any that is pasted or dropped on the figure round `within`. */
export function useMapImport(
  onOcean: (ocean: Ocean) => void,
  within: RefObject<Element>,
): MapImport {
  const [report, setReport] = useState<MapImport['report']>(null);
  const latest = useRef(onOcean);
  latest.current = onOcean;

  async function take(source: File | string): Promise<boolean> {
    const name = typeof source === 'string' ? 'The pasted text' : source.name;
    try {
      const { ocean, skipped, notes } = readMapFile(await textOf(source));
      latest.current(ocean);
      const named = skipped
        .slice(0, LINES_NAMED)
        .map(({ line, text }) => ` Line ${line}, ${quoted(text)}, was skipped.`);
      const more =
        skipped.length > LINES_NAMED ? ` So were ${skipped.length - LINES_NAMED} more.` : '';
      setReport({
        text: `${name} is a map of ${ocean.length}×${ocean[0]!.length}.${named.join('')}${more}${notes.map((note) => ` ${note}`).join('')}`,
        refused: false,
      });
      return true;
    } catch (error) {
      setReport({
        text: `${name} was refused: ${(error as Error).message}. The map is as it was.`,
        refused: true,
      });
      return false;
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const figure = within.current!.closest('figure')!;
    function receive(event: Event, data: DataTransfer | null): void {
      const source = data?.files[0] ?? data?.getData('text');
      if (
        !source ||
        (typeof source === 'string' && (event.target as Element).matches('input, textarea'))
      )
        return;
      event.preventDefault();
      void take(source);
    }
    figure.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    figure.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    // A paste goes to the body unless there is a caret, wherever the focus is.
    document.addEventListener(
      'paste',
      (event) => {
        if (document.activeElement === document.body || figure.contains(document.activeElement))
          receive(event, event.clipboardData);
      },
      { signal },
    );
    return () => listening.abort();
  }, []);

  return { take, report, dismiss: () => setReport(null) };
}
