import type { ComponentChildren, JSX } from 'preact';
import { definitionOf, LANGUAGE_NAMES, LANGUAGES, type Language } from '#languages/registry.ts';
import type { Program } from '#state/progress/programs.ts';
import { Button } from '#components/controls/Button.tsx';
import { Select } from '#components/controls/Select.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { presetsIn, type Preset } from './presets.ts';
import { LONGEST_CALL, type RunOptions } from './state.ts';

const OWN = 'Your own code';

export interface ToolbarProps {
  options: RunOptions;
  program: Program;
  /** Whether the code and the call can be edited. */
  live: boolean;
  quizButton: JSX.Element;
  /** Whether the program is the reader's own. */
  isOwn?: boolean;
  /** Shows the reader's own program. Left out if there is none. */
  onOwn?: (() => void) | undefined;
  /** More buttons, at the end of the row. */
  children?: ComponentChildren;
  onEdit: () => void;
  onCall: (call: string) => void;
  onPreset: (preset: Preset) => void;
  onLanguage: (language: Language) => void;
  onRun: () => void;
}

export function Toolbar({
  options,
  program,
  live,
  quizButton,
  isOwn = false,
  children,
  ...on
}: ToolbarProps): JSX.Element {
  const { slider, workbench } = options;
  const { language } = program;
  const presets = presetsIn(options.presets, language);
  const chosen = presets.findIndex(({ code, call }) =>
    slider ? call === program.call : code === program.code,
  );
  return (
    <div class="settings run-bar">
      {workbench ? (
        <Select
          label="Language"
          options={Object.values(LANGUAGE_NAMES)}
          value={LANGUAGE_NAMES[language]}
          onChange={(name) => on.onLanguage(LANGUAGES.find((one) => LANGUAGE_NAMES[one] === name)!)}
        />
      ) : (
        <span class="control" data-only={LANGUAGES.filter((one) => one !== language).join(' ')}>
          In {LANGUAGE_NAMES[language]}
        </span>
      )}
      {workbench && (
        <Select
          label="Example"
          placeholder={program.code === '' ? 'A new program' : 'From a link'}
          options={[...(on.onOwn ? [OWN] : []), ...presets.map(({ name }) => name)]}
          value={isOwn ? OWN : (presets[chosen]?.name ?? null)}
          onChange={(name) =>
            name === OWN
              ? on.onOwn!()
              : on.onPreset(presets.find((preset) => preset.name === name)!)
          }
        />
      )}
      {slider && (
        <Slider
          label={slider}
          value={chosen === -1 ? options.opening : chosen}
          min={0}
          max={presets.length - 1}
          format={(index) => presets[index]!.name}
          onChange={(index) => on.onPreset(presets[index]!)}
        />
      )}
      {live ? (
        <label class="control run-call">
          Call
          <input
            type="text"
            value={program.call}
            maxLength={LONGEST_CALL}
            placeholder={`None: it runs ${definitionOf(language).start}`}
            spellcheck={false}
            autocapitalize="off"
            autocorrect="off"
            autocomplete="off"
            onInput={(event) => on.onCall(event.currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && on.onRun()}
          />
        </label>
      ) : (
        <code class="run-call">{program.call}</code>
      )}
      <div class="run-buttons">
        {live ? (
          <Button look="primary" icon="play" shortcut="Control+Enter" onClick={on.onRun}>
            Run
          </Button>
        ) : (
          <Button icon="edit" onClick={on.onEdit}>
            Edit
          </Button>
        )}
        {quizButton}
        {children}
      </div>
    </div>
  );
}
