import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellsOf, LAND, PIT } from '#engine/grid/ocean.ts';
import { isBlank, sameMap, type DrawnMap, type KeptMap } from '#state/kept-maps.ts';
import { oceanOf } from '#worker/runs/growth.ts';
import { Land, Pits } from '#components/board/layers.tsx';
import { DeleteButton } from '#components/controls/DeleteButton.tsx';
import { count, dateAndTime } from '#components/controls/words.ts';
import type { MapHistory } from './map-history.ts';

const earlierIn = ({ kept, now }: MapHistory): KeptMap[] =>
  kept.list().filter((map) => !isBlank(map) && !sameMap(map, now));

/** One short line that tells the reader whether the map is saved. */
export function saveStatusText(maps: MapHistory, hasGrown: boolean): string {
  const others = earlierIn(maps).length > 0;
  if (maps.kept.unsaved) return 'This browser cannot keep your map. Export it.';
  if (hasGrown) return 'The grown islands are not part of your map yet.';
  if (maps.visiting && others) return 'Your own map is safe, in Earlier maps.';
  if (maps.visiting || isBlank(maps.now)) return others ? 'Your last map is in Earlier maps.' : '';
  return others ? 'Kept in this browser, with earlier maps.' : 'Kept in this browser.';
}

interface Props {
  maps: MapHistory | null;
  onOpen: (map: DrawnMap) => void;
}

export function EarlierMaps({ maps, onOpen }: Props): JSX.Element {
  const [, redraw] = useState(0);
  const earlier = maps ? earlierIn(maps) : [];
  if (earlier.length === 0)
    return <p>None yet. A map comes here when it is cleared, or another takes its place.</p>;
  return (
    <div class="earlier-maps">
      {earlier.map(({ at, ...map }) => {
        const land = cellsOf(oceanOf(map), LAND);
        const pits = cellsOf(oceanOf(map), PIT);
        return (
          <div key={at}>
            <button type="button" class="button" onClick={() => onOpen(map)}>
              <svg viewBox={`0 0 ${map.cols} ${map.rows}`} aria-hidden="true">
                <rect class="sea" width={map.cols} height={map.rows} />
                <Land cells={land} />
                <Pits cells={pits} />
              </svg>
              <span>
                {`${map.rows}×${map.cols}, ${count(land.length, 'cell')} of land, ${count(pits.length, 'pit')}`}
                <small>{dateAndTime(at)}</small>
              </span>
            </button>
            <DeleteButton
              onDelete={() => {
                maps!.kept.forget(map);
                redraw((times) => times + 1);
              }}
            />
          </div>
        );
      })}
    </div>
  );
}
