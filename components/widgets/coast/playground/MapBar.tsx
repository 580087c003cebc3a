import type { JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { LAND, withCells, type Ocean } from '#engine/grid/ocean.ts';
import { drawPicture } from '#engine/grid/picture.ts';
import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import { MAP_WRITERS } from '#engine/maps/write-map.ts';
import { sizeOf } from '#state/fields.ts';
import { download } from '#state/files.ts';
import { oceanOf } from '#worker/runs/growth.ts';
import { Button } from '#components/controls/Button.tsx';
import { FileButton } from '#components/controls/FileButton.tsx';
import { Popover } from '#components/controls/Popover.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { Unchanged } from '#components/figure/contexts.ts';
import { SaveMap } from '#components/figure/SaveMap.tsx';
import type { ControlsProps } from '#components/player/definition.ts';
import { progressAt } from '#components/widgets/growth/shared/islands-at.ts';
import type { CoastState } from '../shared/coast-sandbox.tsx';
import { EarlierMaps, saveStatusText } from './EarlierMaps.tsx';
import { SizeForm } from './SizeForm.tsx';
import { useMapHistory } from './use-map-history.ts';
import { useMapImport, type MapImport } from './use-map-import.ts';
import './playground.css';

export interface PlaygroundState extends CoastState {
  /** Whether a click paints land. Pit placement comes first, if that is on too. */
  paintsLand: boolean;
}

const EXPORTS = [
  ['txt', 'text'],
  ['csv', 'CSV'],
  // eslint-disable-next-line book/no-language-id -- this is a kind of map file
  ['java', 'Java array'],
] as const;

function ImportForm({
  maps,
  text,
  onText,
  close,
}: {
  maps: MapImport;
  text: string;
  onText: (text: string) => void;
  close: () => void;
}): JSX.Element {
  const take = (source: File | string): void =>
    void maps.take(source).then((taken) => taken && close());
  return (
    <>
      <label>
        Paste a picture, numbers or an array
        <textarea
          rows={7}
          wrap="off"
          spellcheck={false}
          placeholder={'..##.\n.###x\n..#..'}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      </label>
      {maps.report?.refused && <p class="notice">{maps.report.text}</p>}
      <Button look="primary" onClick={() => take(text)}>
        Use this map
      </Button>
      <FileButton onFile={take}>Choose a file</FileButton>
    </>
  );
}

/** What the playground has beyond the sandbox: its size, painting, undo, and files. */
export function MapBar({
  settings,
  change,
  transport,
  moment,
}: ControlsProps<PlaygroundState, ArchipelagoEvent>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [pasted, setPasted] = useState('');

  function edit(changed: Partial<PlaygroundState>): void {
    transport.seek(0);
    change(changed);
  }
  const show = (ocean: Ocean, more?: Partial<PlaygroundState>): void =>
    edit({ ...sizeOf(ocean), map: drawPicture(ocean), ...more });
  const { maps: history, undo, redo } = useMapHistory(settings, edit, element);
  const maps = useMapImport(
    (ocean) => show(ocean, { coastSeed: settings.coastSeed ?? settings.randomSeed }),
    element,
  );
  const oceanWithGrownIslands = (): Ocean =>
    withCells(oceanOf(settings), progressAt(moment).placed.flat(), LAND);
  const hasGrown = moment.trace.count('grown', moment.event.step) > 0;
  const isPreview = useContext(Unchanged) && moment.event.step === 0;

  return (
    <div class="settings map-bar" ref={element}>
      <Segmented
        label="Paint"
        options={[
          ['nothing', 'Off'],
          ['land', 'Land'],
          ['pits', 'Pits'],
        ]}
        value={settings.drawing ? 'pits' : settings.paintsLand ? 'land' : 'nothing'}
        onChange={(paint) =>
          (paint === 'nothing' ? change : edit)({
            drawing: paint === 'pits',
            paintsLand: paint === 'land',
          })
        }
      />
      <Button icon="undo" shortcut="Control+Z" disabled={!history?.past.length} onClick={undo}>
        Undo
      </Button>
      <Button shortcut="Control+Shift+Z" disabled={!history?.future.length} onClick={redo}>
        Redo
      </Button>
      <Button disabled={!hasGrown} onClick={() => show(oceanWithGrownIslands())}>
        Keep the grown islands
      </Button>
      <Popover label={`Size: ${settings.rows}×${settings.cols}`}>
        {(close) => (
          <SizeForm
            ocean={oceanOf(settings)}
            onOcean={(ocean) => {
              show(ocean);
              close();
            }}
          />
        )}
      </Popover>
      <Popover label="Import">
        {(close) => <ImportForm maps={maps} text={pasted} onText={setPasted} close={close} />}
      </Popover>
      <Popover label="Export" icon="save">
        {(close) => (
          <>
            {isPreview && (
              <p>The islands are only a preview. Press Start first, to have them in a text file.</p>
            )}
            {EXPORTS.map(([ending, name]) => (
              <Button
                onClick={() => {
                  download(MAP_WRITERS[ending](oceanWithGrownIslands()), `ocean.${ending}`);
                  close();
                }}
              >{`Download ${name}`}</Button>
            ))}
            <SaveMap onSaved={close} />
          </>
        )}
      </Popover>
      <Popover label="Earlier maps">
        {(close) => (
          <EarlierMaps
            maps={history}
            onOpen={(map) => {
              edit(map);
              close();
            }}
          />
        )}
      </Popover>
      <span class="keeping-note" role="status" data-unsaved={history?.kept.unsaved}>
        {history && saveStatusText(history, hasGrown)}
      </span>
      <div class="map-report" role="status">
        {maps.report && (
          <p class="notice" data-refused={maps.report.refused}>
            {maps.report.text}
            <Button look="quiet" onClick={maps.dismiss}>
              Dismiss
            </Button>
          </p>
        )}
      </div>
    </div>
  );
}
