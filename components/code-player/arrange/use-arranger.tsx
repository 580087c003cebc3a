import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Icon, type IconName } from '#components/controls/Icon.tsx';
import type { Arranger, PaneView } from '#components/player/PlayerFrame.tsx';
import { divide, shareOf, styleOf, WHOLE, type Border, type Part } from './areas.ts';
import { keptPanes, USUAL, withSizes, type Arrangement } from './arrangement.ts';
import { Divider } from './Divider.tsx';
import './arrange.css';

interface Options {
  player: RefObject<HTMLElement>;
  panes: Pick<PaneView, 'name' | 'title'>[];
  /** The panes are placed again when this is a new object, so memoise it. */
  plan: Part;
  /** Null for the usual one, which the reader then cannot change. */
  arrangement: Arrangement | null;
  onArrange: (arrangement: Arrangement) => void;
}

/** On a phone, the code and the pane below the tabs have about this much of the height. */
const BESIDE_TABS = { ...WHOLE, height: 92 };

/** Places a player's panes, and gives the controls that resize, hide and enlarge them. */
export function useArranger({ player, panes, plan, arrangement, onArrange }: Options): Arranger {
  const names = panes.map(({ name }) => name);
  const latest = useRef(onArrange);
  latest.current = onArrange;

  // Hiding or showing a pane removes the button that did it, so its opposite takes the focus.
  const toFocus = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (toFocus.current === null) return;
    const button = player.current!.querySelector<HTMLElement>(`[data-tool='${toFocus.current}']`);
    (button?.offsetParent ? button : player.current!).focus({ preventScroll: true });
    toFocus.current = null;
  }, [arrangement]);

  function build(): Arranger {
    const now = arrangement ?? USUAL;
    const kept = keptPanes(names, now);
    const enlarged = kept.find((name) => name === now.enlarged);
    const shown = enlarged ? [enlarged] : kept;
    const hidden = enlarged ? [] : panes.filter(({ name }) => !kept.includes(name));
    const { areas, borders } = divide(plan, shown, now.sizes);
    const titleOf = (name: string): string =>
      panes.find((pane) => pane.name === name)!.title.toLowerCase();
    const change = (changes: Partial<Arrangement>): void => latest.current({ ...now, ...changes });

    function setHidden(name: string, hide: boolean): void {
      const others = now.hidden.filter((other) => other !== name);
      toFocus.current = `${hide ? 'show' : 'hide'} ${name}`;
      change({ hidden: hide ? [...others, name] : others, enlarged: null });
    }

    const tool = (id: string, label: string, icon: IconName, act: () => void): JSX.Element => (
      <button
        type="button"
        class="button quiet"
        data-tool={id}
        aria-label={label}
        title={label}
        onClick={act}
      >
        <Icon name={icon} />
      </button>
    );

    const toolsOf = (name: string): JSX.Element => (
      <span class="pane-tools">
        {enlarged
          ? tool(`size ${name}`, 'Bring back the other panes', 'shrink', () =>
              change({ enlarged: null }),
            )
          : tool(`size ${name}`, `Enlarge the ${titleOf(name)} pane`, 'expand', () =>
              change({ enlarged: name }),
            )}
        {!enlarged &&
          tool(`hide ${name}`, `Hide the ${titleOf(name)} pane`, 'cross', () =>
            setHidden(name, true),
          )}
      </span>
    );

    const dividerAt = (border: Border, aboveTabs = false): JSX.Element => (
      <Divider
        key={border.before.key}
        {...{ border, aboveTabs }}
        label={`${border.isColumn ? 'Height' : 'Width'} of the ${border.before.panes.map(titleOf).join(' and ')}`}
        onSizes={(sizes) => latest.current(withSizes(now, sizes))}
      />
    );

    const sideOf = (key: string): Border['before'] => ({
      key,
      size: now.sizes[key] ?? 50,
      panes: ['code'],
    });
    const tabsBorder: Border | false = shown.length > 1 &&
      shown.includes('code') &&
      !shown.includes('cost') && {
        before: sideOf('tabs.code'),
        after: sideOf('tabs.rest'),
        isColumn: true,
        area: BESIDE_TABS,
      };

    const hasTools = arrangement !== null && kept.length > 1;
    return {
      shown,
      attributes: {
        'data-alone':
          (names.length > 1 && (shown.length === 1 || !shown.includes('code'))) || undefined,
        'data-tray': hidden.length > 0 || undefined,
        style: tabsBorder ? { '--code-share': shareOf(tabsBorder) } : undefined,
      },
      extrasOf: (name) => ({
        style: styleOf(areas.get(name) ?? WHOLE),
        tools: hasTools && toolsOf(name),
      }),
      dividers: arrangement && [
        ...borders.map((border) => dividerAt(border)),
        tabsBorder && dividerAt(tabsBorder, true),
      ],
      tray: hidden.length > 0 && (
        <div class="hidden-panes">
          {hidden.map(({ name }) => (
            <button
              key={name}
              type="button"
              class="button quiet"
              data-tool={`show ${name}`}
              onClick={() => setHidden(name, false)}
            >
              <Icon name="plus" />
              Show the {titleOf(name)} pane
            </button>
          ))}
        </div>
      ),
    };
  }

  return useMemo(build, [names.join(), plan, arrangement]);
}
