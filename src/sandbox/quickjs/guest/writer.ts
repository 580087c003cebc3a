// Gathers ops inside the guest, and sends them out in batches, since each crossing is dear.
import { LIMITS } from '../../limits.ts';
import { ATOM, ATOMS, OP_SIZE, PRINT, tagged, type Value } from '#recording/ops.ts';

const OPS_A_PART = 8192;
const STEPS_A_REPORT = 1 << 16;

/** A slow run sends what it has this often, so that Stop loses little. */
const PATIENCE_MS = 100;

// Taken before the reader's code, or the watching of lists, can replace it.
const { push } = Array.prototype;

export class Writer {
  steps = 0;
  /** True once a limit on the recording has been reached. */
  full = false;
  private ops = Object.assign([] as number[], { push });
  private atoms: string[] = [];
  private readonly atomIds = Object.create(null) as Record<string, number | undefined>;
  private atomCount = 0;
  private characters = 0;
  private opsLeft = LIMITS.recordedOps;
  private stepStart = 0;
  private sentAt = 0;
  private readonly mostSteps: number;
  private readonly send: (part: string) => void;

  constructor(mostSteps: number, send: (part: string) => void) {
    this.mostSteps = mostSteps;
    this.send = send;
  }

  write(op: number, a = 0, b = 0, c = 0): void {
    if (this.full) return;
    this.ops.push(op, a, b, c);
    if (--this.opsLeft > 0 && this.characters <= LIMITS.recordedCharacters) return;
    // Half a step would show what the program never held.
    this.ops.length = this.stepStart;
    this.full = true;
  }

  /** Counts a step, and says whether it is to be recorded. */
  beginStep(): boolean {
    if (++this.steps > this.mostSteps) this.full = true;
    const due = this.full
      ? this.steps % STEPS_A_REPORT === 0 || this.ops.length > 0
      : this.ops.length > OPS_A_PART * OP_SIZE ||
        (this.steps % 16 === 0 && Date.now() > this.sentAt + PATIENCE_MS);
    if (due) this.flush();
    this.stepStart = this.ops.length;
    return !this.full;
  }

  /** Output is kept even when nothing else is. */
  print(text: string, ends: boolean): void {
    this.ops.push(PRINT, this.atom(ATOMS.string + text), ends ? 0 : 1, 0);
  }

  atom(text: string): Value {
    let id = this.atomIds[text];
    if (id === undefined) {
      id = this.atomIds[text] = this.atomCount++;
      this.atoms[this.atoms.length] = text;
      this.characters += text.length;
    }
    return tagged(ATOM, id);
  }

  flush(): void {
    const { ops, atoms, steps, full } = this;
    // Not by JSON.stringify on an object or a list, which a reader's `toJSON` could change.
    const texts = atoms.map((text) => quote(text)).join();
    this.send(`{"ops":[${ops.join()}],"atoms":[${texts}],"steps":${steps},"full":${full}}`);
    this.ops.length = 0;
    this.stepStart = 0;
    this.atoms = [];
    this.sentAt = Date.now();
  }
}

const quote = JSON.stringify;
