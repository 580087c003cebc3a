import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '#components/controls/Button.tsx';
import { CopyButton } from '#components/controls/CopyButton.tsx';
import { Select } from '#components/controls/Select.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { useFigureKeys } from '#components/figure/use-figure-keys.ts';
import {
  TracedFigure,
  type SettingsProps,
  type TracedProps,
  type TracedWidget,
} from '#components/player/TracedFigure.tsx';
import type { Transport } from '#components/player/use-transport.ts';
import { IslandControls } from '../archipelago/Archipelago.tsx';
import { ISLANDS } from '../shared/archipelago-program.ts';
import { ARCHIPELAGO_STATE, type ArchipelagoState } from '../shared/archipelago-settings.ts';
import { pitBrush, PitControls } from '../shared/pits.tsx';
import { ColorGuide } from '../shared/ColorGuide.tsx';
import { javaCommand } from '../shared/java-command.ts';
import { presetOf, PRESETS } from '../shared/presets.ts';
import '../shared/sandbox.css';

// The run is recorded as soon as the settings are known. "Before Start" is its step 0.

export function hasStarted({ step, playing }: Transport): boolean {
  return step > 0 || playing;
}

export function SandboxControls(
  props: SettingsProps<ArchipelagoState> & { onRestart?: () => void },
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
      <IslandControls
        {...props}
        change={(changed) => ('halo' in changed ? change : restartWith)(changed)}
      />
      <Toggle
        label="Randomize candidate order"
        on={settings.shuffled}
        onChange={(shuffled) => restartWith({ shuffled })}
      />
      <Toggle
        label="Pre-check"
        on={settings.precheck}
        onChange={(precheck) => restartWith({ precheck })}
      />
      <PitControls settings={settings} change={change} locked={hasStarted(transport)} />
    </>
  );
}

export function SandboxFooter({ settings }: SettingsProps<ArchipelagoState>): JSX.Element {
  const runsInJava =
    settings.version === 'class' &&
    settings.rows === 20 &&
    settings.cols === 30 &&
    !settings.map?.includes('#');
  return (
    <div class="sandbox-footer">
      <ColorGuide />
      {runsInJava && (
        <div class="java-command">
          <code tabIndex={0} role="group" aria-label="The Java command for these settings">
            {javaCommand(settings)}
          </code>
          <CopyButton what="command" text={() => javaCommand(settings)} />
        </div>
      )}
    </div>
  );
}

export const SANDBOX: TracedWidget<ArchipelagoState> = {
  name: 'Sandbox',
  program: ISLANDS,
  schema: ARCHIPELAGO_STATE,
  Settings: SandboxControls,
  Footer: SandboxFooter,
  input: (editor, transport) =>
    editor.settings.drawing && !hasStarted(transport) ? { brush: pitBrush(editor) } : {},
  resetLabel: 'Defaults',
};

export default function Sandbox(props: TracedProps<ArchipelagoState>): JSX.Element {
  return <TracedFigure {...props} widget={SANDBOX} />;
}
