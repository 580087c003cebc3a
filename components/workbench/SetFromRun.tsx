import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { loaded } from '#state/edition.ts';
import type { SetForms, SetFormsProps } from '#components/classwork/SetForms.tsx';
import { Button } from '#components/controls/Button.tsx';

type Form = NonNullable<SetFormsProps['open']>;

/** An instructor's two buttons. Their forms load on first use. */
export function SetFromRun(props: Omit<SetFormsProps, 'open'>): JSX.Element {
  const [open, setOpen] = useState<Form | null>(null);
  const [Forms, setForms] = useState<typeof SetForms | null>(null);
  const [unloaded, setUnloaded] = useState<string | null>(null);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open && Forms) holder.current!.scrollIntoView({ block: 'nearest' });
  }, [open, Forms]);

  function toggle(form: Form): void {
    setOpen(open === form ? null : form);
    loaded(import('#components/classwork/SetForms.tsx')).then(
      (module) => setForms(() => module.SetForms),
      (error: Error) => setUnloaded(`The form cannot be shown: ${error.message}.`),
    );
  }

  return (
    <div class="set-from-run screen-only" ref={holder}>
      <div class="figure-tools">
        <Button look="quiet" pressed={open === 'exercise'} onClick={() => toggle('exercise')}>
          Set as an exercise
        </Button>
        <Button look="quiet" pressed={open === 'question'} onClick={() => toggle('question')}>
          Set as a question
        </Button>
      </div>
      {Forms ? (
        <Forms {...props} open={open} />
      ) : (
        open && <p role="status">{unloaded ?? 'Loading…'}</p>
      )}
    </div>
  );
}
