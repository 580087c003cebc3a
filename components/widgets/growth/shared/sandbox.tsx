import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ArchipelagoEvent } from '#engine/growth/archipelago.ts';
import type { BoardInput } from '#components/board/Board.tsx';
import { Islets } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { CopyButton } from '#components/controls/CopyButton.tsx';
import { Select } from '#components/controls/Select.tsx';
import { controlsFor } from '#components/figure/settings.tsx';
import { useFigureKeys } from '#components/figure/use-figure-keys.ts';
import type { Editor } from '#components/player/definition.ts';
import type { SceneProps } from '#components/player/program.ts';
import type { Transport } from '#components/player/use-transport.ts';
import { ISLANDS } from './archipelago-program.ts';
import { ARCHIPELAGO_SETTINGS, type ArchipelagoState } from './archipelago-settings.ts';
import { ArchipelagoScene } from './ArchipelagoScene.tsx';
import { ColorGuide } from './ColorGuide.tsx';
import { javaCommand } from './java-command.ts';
import { pitBrush, PitControls } from './pits.tsx';
import { presetOf, PRESETS } from './presets.ts';
import './sandbox.css';

// The run is recorded as soon as the settings are known. "Before Start" is its step 0.

export function hasStarted({ step, playing }: Transport): boolean {
  return step > 0 || playing;
}

export function SandboxControls(
  props: Editor<ArchipelagoState> & { transport: Transport; onRestart?: () => void },
): JSX.Element {
  const { settings, change, transport } = props;

  const element = useRef<HTMLDivElement>(null);

  function restartWith(changed: Partial<ArchipelagoState>): void {
    transport.seek(0);
    change(changed);
    props.onRestart?.();
  }

  function start(): void {
    restartWith({});
    transport.play();
  }

  const clear = (): void => restartWith({ map: null });
  useFigureKeys(element, ({ key }) => {
    if (key.toLowerCase() === 'c') clear();
  });

  return (
    <>
      <div class="sandbox-buttons" ref={element}>
        <Button look="primary" icon="play" onClick={start}>
          Start
        </Button>
        <Button onClick={() => restartWith({})}>Reset</Button>
        <Button shortcut="C" onClick={clear}>
          Clear
        </Button>
      </div>
      <Select
        label="Preset"
        placeholder="Your own"
        options={Object.keys(PRESETS)}
        value={presetOf(settings)}
        onChange={(name) => restartWith(PRESETS[name]!)}
      />
      {controlsFor<ArchipelagoState>(ARCHIPELAGO_SETTINGS, settings, (changed) =>
        ('halo' in changed ? change : restartWith)(changed),
      )()}
      <PitControls settings={settings} change={change} locked={hasStarted(transport)} />
    </>
  );
}

export function SandboxFooter({ settings }: Editor<ArchipelagoState>): JSX.Element {
  const runsInJava = settings.rows === 20 && settings.cols === 30 && !settings.map?.includes('#');
  return (
    <div class="sandbox-footer">
      <ColorGuide />
      {/* The row keeps its place. If it went as land was painted, the page would move under the brush. */}
      {settings.version === 'class' && (
        <div class="java-command" data-runs={runsInJava}>
          <code tabIndex={0} role="group" aria-label="The Java command for these settings">
            {runsInJava
              ? javaCommand(settings)
              : '# The Java program starts from a 20×30 ocean with no land.'}
          </code>
          <CopyButton what="command" text={() => ({ value: javaCommand(settings) })} />
        </div>
      )}
    </div>
  );
}

export const SANDBOX = {
  ...ISLANDS,
  sandbox: true,
  Scene: (props: SceneProps<ArchipelagoState, ArchipelagoEvent>): JSX.Element => (
    <ArchipelagoScene {...props} preview={(islands) => <Islets islands={islands} />} />
  ),
  Controls: SandboxControls,
  Footer: SandboxFooter,
  input: (editor: Editor<ArchipelagoState>, transport: Transport): BoardInput =>
    editor.settings.drawing && !hasStarted(transport) ? { brush: pitBrush(editor) } : {},
};
