import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { loaded } from '#state/edition.ts';
import { Button } from '#components/controls/Button.tsx';

/** Buttons that download the largest board of the figure that they are in. */
export function SaveMap({ onSaved }: { onSaved: () => void }): JSX.Element {
  const report = useRef<HTMLSpanElement>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function save(format: 'svg' | 'png'): Promise<void> {
    const figure = report.current!.closest('figure')!;
    const boards = [...figure.querySelectorAll<SVGSVGElement>('.board > svg')];
    const [largest] = boards.sort((a, b) => b.clientWidth - a.clientWidth);
    if (!largest) {
      setProblem('This figure has no map to save.');
      return;
    }
    try {
      const { saveBoard } = await loaded(import('./save-board.ts'));
      await saveBoard(largest, `${figure.id}.${format}`);
      onSaved();
    } catch (error) {
      setProblem(`The map could not be saved: ${(error as Error).message}.`);
    }
  }

  return (
    <>
      <Button onClick={() => void save('svg')}>Download SVG</Button>
      <Button onClick={() => void save('png')}>Download PNG</Button>
      <span ref={report} role="alert" hidden={!problem}>
        {problem}
      </span>
    </>
  );
}
