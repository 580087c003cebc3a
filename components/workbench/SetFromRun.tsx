import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SetFormsProps } from '#components/classwork/SetForms.tsx';
import { Button } from '#components/controls/Button.tsx';
import { useLoaded } from '#components/controls/use-loaded.ts';

type Form = NonNullable<SetFormsProps['open']>;

/** An instructor's two buttons. Their forms load on first use. */
export function SetFromRun(props: Omit<SetFormsProps, 'open'>): JSX.Element {
  const [open, setOpen] = useState<Form | null>(null);
  const { module, failure } = useLoaded(() => import('#components/classwork/SetForms.tsx'), open);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open && module) holder.current!.scrollIntoView({ block: 'nearest' });
  }, [open, module]);

  const toggle = (form: Form): void => setOpen(open === form ? null : form);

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
      {module ? (
        <module.SetForms {...props} open={open} />
      ) : (
        open && (
          <p role="status">{failure ? `The form cannot be shown: ${failure}.` : 'Loading…'}</p>
        )
      )}
    </div>
  );
}
