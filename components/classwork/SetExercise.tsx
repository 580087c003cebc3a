import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BLANK, MOST, type OwnExercise } from '#classwork/assignment.ts';
import { mainCall, makeExercise } from '#classwork/make-exercise.ts';
import { depthOf } from '#grader/solve.ts';
import { Interrupted } from '#grader/trial.ts';
import { loadSignatures, type Signatures } from '#languages/signatures.ts';
import { LIMITS } from '#sandbox/limits.ts';
import type { Replay } from '#recording/replay.ts';
import { useRun } from '#components/code-player/use-run.ts';
import { Button } from '#components/controls/Button.tsx';
import { Inline } from '#components/controls/Inline.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { useLoaded } from '#components/controls/use-loaded.ts';
import { count } from '#components/controls/words.ts';
import { MadeLink } from './MadeLink.tsx';
import { TextBox } from './TextBox.tsx';

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

function suggestionsFor(
  replay: Replay,
  signatures: Signatures | undefined,
): Record<'title' | 'prompt' | 'shown' | 'hidden' | 'starter', string> & { recursive: boolean } {
  const { code, call } = replay.recording;
  const { name, parameters } = replay.functionOf(call ? mainCall(replay) : undefined);
  const starter = (name && signatures?.starterFor(code, name, parameters)) ?? '';
  return {
    title: name ? `Write ${name}` : '',
    prompt: '',
    shown: call,
    hidden: '',
    starter,
    recursive: depthOf(replay.recording) > 1,
  };
}

/** What has been typed stays while the code is edited and run again. */
export function SetExercise({ replay }: { replay: Replay }): JSX.Element {
  const { language, code } = replay.recording;
  const [typed, setTyped] = useState<Partial<ReturnType<typeof suggestionsFor>>>({});
  const { module: signatures, failure } = useLoaded(() => loadSignatures(language), language);
  const form = { ...suggestionsFor(replay, signatures), ...typed };
  const of = JSON.stringify([form, code]);
  const [made, setMade] = useState<{ of: string; outcome: OwnExercise | string } | null>(null);
  const { running, start } = useRun();
  const box = (
    name: 'title' | 'prompt' | 'shown' | 'hidden' | 'starter',
  ): { value: string; onChange: (value: string) => void } => ({
    value: form[name],
    onChange: (value) => setTyped((old) => ({ ...old, [name]: value })),
  });

  async function make(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!form.title.trim() || !form.prompt.trim()) {
      setMade({ of, outcome: 'Give it a title, and say what students are to do.' });
      return;
    }
    const draft = {
      ...form,
      language,
      code,
      shown: linesOf(form.shown),
      hidden: linesOf(form.hidden),
    };
    try {
      const outcome = await start((runner) => makeExercise(runner, draft));
      if (outcome) setMade({ of, outcome });
    } catch (error) {
      setMade({
        of,
        outcome:
          error instanceof Interrupted
            ? 'It was stopped before it had finished.'
            : (error as Error).message,
      });
    }
  }

  const outcome = !running && made?.of === of ? made.outcome : null;
  if (!signatures)
    return <p role="status">{failure ? `The form cannot be shown: ${failure}.` : 'Loading…'}</p>;
  return (
    <form onSubmit={(event) => void make(event)}>
      <p>The link will hold the answers that your function gives, and not the function.</p>
      <TextBox label="Title" longest={MOST.title} {...box('title')} />
      <TextBox
        label="What students are to do"
        rows={3}
        longest={MOST.prompt}
        about="Put `backticks` round code."
        {...box('prompt')}
      />
      <div class="side-by-side">
        <TextBox
          label="Calls to show as examples"
          rows={4}
          isCode
          about="One on each line."
          {...box('shown')}
        />
        <TextBox
          label="Calls to check as well"
          rows={4}
          isCode
          about="Include the smallest, as a mistake is shown on that."
          {...box('hidden')}
        />
      </div>
      <TextBox
        label="What they start with"
        rows={4}
        isCode
        longest={LIMITS.codeCharacters}
        {...box('starter')}
      />
      <div class="field-row">
        <Toggle
          label="They must use recursion"
          on={form.recursive}
          onChange={(recursive) => setTyped({ ...typed, recursive })}
        />
        <button class="button primary">Make the link</button>
        {running && <Button onClick={running.stop}>Stop</Button>}
      </div>
      <div role="status">
        {running && 'Running your calls…'}
        {typeof outcome === 'string' ? (
          <p class="notice">
            <Inline text={`**No link was made.** ${outcome}`} />
          </p>
        ) : (
          outcome &&
          `It has ${count(outcome.cases.length, 'case')}. Your code passes, and the starter does not.${outcome.cases.length === outcome.examples ? ' Every answer is on show, so add some calls to check as well.' : ''}`
        )}
      </div>
      {outcome && typeof outcome !== 'string' && (
        <MadeLink assignment={{ ...BLANK, title: outcome.title, language, items: [outcome] }} />
      )}
    </form>
  );
}
