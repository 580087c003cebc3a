import type { JSX, RefObject } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

/** Downloads the figure's board. Styles hide it in a figure that has none. */
export function SaveMap({ figure }: { figure: RefObject<HTMLElement> }): JSX.Element {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function save(format: 'svg' | 'png'): Promise<void> {
    const boards = [...figure.current!.querySelectorAll<SVGSVGElement>('.board > svg')];
    const [largest] = boards.sort((a, b) => b.clientWidth - a.clientWidth);
    try {
      const { saveBoard } = await import('../board/save-board.ts');
      await saveBoard(largest!, `${figure.current!.id}.${format}`);
      setProblem(null);
      menu.current!.hidePopover();
    } catch (error) {
      setProblem(`The map could not be saved: ${(error as Error).message}`);
    }
  }

  return (
    <span class="save-map">
      <button type="button" class="button quiet" popovertarget={id}>
        <Icon name="save" /> Save
      </button>
      <div id={id} ref={menu} class="save-menu" popover="auto">
        <Button onClick={() => void save('svg')}>Download SVG</Button>
        <Button onClick={() => void save('png')}>Download PNG</Button>
        {problem && <span role="alert">{problem}</span>}
      </div>
    </span>
  );
}
