// Runs inside QuickJS, before the learner's code, so it is plain JavaScript and imports nothing.
// It supplies the hooks that instrument.ts calls, and `console`.

/**
 * @typedef {{ parent: Frame | null, name: string, depth: number, line: number, held?: [number, unknown] }} Frame
 * @typedef {[name: string, value: unknown][]} Named
 */

/**
 * @param {(step: string) => void} emit
 * @param {(limit: string) => void} halt
 * @param {(clue: string) => void} suspect
 * @param {string} settings
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- runner.ts calls it by name
function startTracing(emit, halt, suspect, settings) {
  const { parse, stringify } = JSON;
  /** @type {{ limits: typeof import('./limits.ts').LIMITS, traced: boolean, inputs: import('./protocol.ts').Inputs }} */
  const { limits, traced, inputs } = parse(settings);
  const { ocean } = inputs;
  const board = ocean?.map((values) => [...values]) ?? [];
  /** @type {Frame} */
  const root = { parent: null, name: '', depth: 0, line: 0 };
  let running = root;
  let stepsLeft = traced ? limits.steps : 0;
  let recursed = false;
  let halted = false;
  let cameShort = false;
  let lastLine = '';
  const output = { lines: 0, characters: 0 };

  /**
   * A value in about `room` characters. It calls no getter and no `toString` of the learner's.
   * @param {unknown} value @param {number} room @returns {string}
   */
  function show(value, room) {
    if (typeof value === 'string')
      return stringify(value.length > room ? `${value.slice(0, room)}…` : value);
    if (typeof value === 'function') return 'a function';
    if (typeof value !== 'object' || value === null) return String(value);
    const isList = Array.isArray(value);
    const own = (/** @type {string} */ key) => Object.getOwnPropertyDescriptor(value, key)?.value;
    if (value instanceof Set || value instanceof Map)
      return `${value instanceof Set ? 'Set' : 'Map'}(${value.size})`;
    if (value instanceof Error) return `Error: ${String(own('message'))}`;
    const keys = isList ? [] : Object.keys(value);
    if (keys.length === 2 && typeof own('row') === 'number' && typeof own('col') === 'number')
      return `(${own('row')}, ${own('col')})`;
    const parts = [];
    const length = isList ? value.length : keys.length;
    while (parts.length < length && room > 0) {
      const key = keys[parts.length] ?? String(parts.length);
      /** @type {string} */
      const part = (isList ? '' : `${key}: `) + show(own(key), room - 2);
      parts.push(part);
      room -= part.length + 2;
    }
    if (parts.length < length) parts.push(isList ? `…${length - parts.length} more` : '…');
    return isList ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
  }

  /** @param {Named} named */
  const variables = (named) =>
    named.map(([name, value]) => [name, value === ocean && ocean ? '' : show(value, 32)]);

  /** @param {object} step */
  function record(step) {
    emit(stringify(step));
    lastLine = '';
    if (--stepsLeft === 0) emit('{"kind":"enough"}');
  }

  /** The board is compared with a copy, so that the learner's array is an ordinary one. */
  function watchBoard() {
    board.forEach((values, row) => {
      values.forEach((before, col) => {
        const now = ocean?.[row]?.[col];
        const value = typeof now === 'number' && now === now ? now : 2;
        if (value === before || stepsLeft <= 0) return;
        values[col] = value;
        record({ kind: 'cell', line: running.line, row, col, value });
      });
    });
  }

  /** An assignment with no `let` makes a global that, unlike a declared one, can be deleted. */
  function findUndeclared() {
    const name = Object.keys(globalThis).find(
      (key) =>
        !builtIn.includes(key) && Object.getOwnPropertyDescriptor(globalThis, key)?.configurable,
    );
    if (name && recursed)
      suspect(
        `\`${name}\` has no \`let\`, so all the calls share it, and each one spoils it for its caller.`,
      );
  }

  /** @param {string} name @param {Named} args */
  function findMissingArgument(name, args) {
    const last = args.at(-1);
    if (cameShort || name === 'callback' || !last || last[1] !== undefined) return;
    cameShort = true;
    suspect(
      `A call to \`${name}\` left \`${last[0]}\` undefined. Does it pass all of \`${args.map(([param]) => param).join(', ')}\`?`,
    );
  }

  /** @param {string} limit @returns {never} */
  function stop(limit) {
    findUndeclared();
    halted = true;
    halt(limit);
    throw new Error(limit);
  }

  /** A hook in an older call means that an error has ended the newer ones. @param {Frame} frame */
  function resume(frame) {
    if (halted) throw new Error('halted');
    if (stepsLeft > 0) watchBoard();
    while (running.depth > frame.depth && running.parent) {
      if (stepsLeft > 0) record({ kind: 'unwind', line: running.line });
      running = running.parent;
    }
  }

  const hooks = {
    /** @param {string} name @param {number} line @param {Named} args */
    call(name, line, args) {
      resume(running);
      if (running.depth === limits.depth) stop('depth');
      findMissingArgument(name, args);
      for (let frame = running; !recursed && frame.parent; frame = frame.parent)
        recursed = name !== 'callback' && frame.name === name;
      running = { parent: running, name, depth: running.depth + 1, line };
      if (stepsLeft > 0) record({ kind: 'call', line, name, args: variables(args) });
      return running;
    },
    /** @param {Frame} frame @param {number} line @param {() => Named} locals */
    line(frame, line, locals) {
      resume(frame);
      frame.line = line;
      if (stepsLeft <= 0) return;
      const step = { kind: 'line', line, locals: variables(safely(locals) ?? []) };
      const text = stringify(step);
      if (text === lastLine) return;
      record(step);
      lastLine = text;
    },
    /** @param {Frame} frame @param {number} line @param {unknown} [value] */
    leave(frame, line, value) {
      resume(frame);
      if (stepsLeft > 0) record({ kind: 'return', line, shown: show(value, 32) });
      running = frame.parent ?? root;
      return value;
    },
    /** A `return` that waits for a `finally`. @param {Frame} frame @param {number} line @param {unknown} [value] */
    hold(frame, line, value) {
      frame.held = [line, value];
      return value;
    },
    /** @param {Frame} frame */
    release(frame) {
      if (frame.held) hooks.leave(frame, ...frame.held);
    },
  };

  /** @template Value @param {() => Value} read */
  function safely(read) {
    try {
      return read();
    } catch {
      return undefined;
    }
  }

  /** @param {unknown[]} values */
  function log(...values) {
    resume(running);
    const text = values
      .map((value) => (typeof value === 'string' ? value : show(value, 400)))
      .join(' ');
    output.lines++;
    output.characters += text.length;
    if (output.lines > limits.outputLines || output.characters > limits.outputCharacters)
      stop('output');
    if (traced) emit(stringify({ kind: 'log', line: running.line, text }));
  }

  const console = { log, info: log, warn: log, error: log, debug: log, table: log };
  Object.assign(globalThis, { __trace$: hooks, __call$: root, console });
  const builtIn = Object.keys(globalThis);

  /** @param {unknown} value */
  function plain(value) {
    const json = safely(() => stringify(value));
    return json === undefined || json.length > limits.outputCharacters ? undefined : parse(json);
  }

  return {
    /** @param {(inputs: object) => unknown} call */
    finish(call) {
      const value = call(inputs);
      resume(root);
      findUndeclared();
      return stringify({
        kind: 'returned',
        shown: show(value, 120),
        value: plain(value),
        after: plain(inputs),
        recursed,
      });
    },
    /** @param {unknown} error */
    describe(error) {
      if (stepsLeft > 0) safely(watchBoard);
      const isError = error instanceof Error;
      const message = isError ? `${error.name}: ${error.message}` : `Thrown: ${show(error, 120)}`;
      return stringify({
        message: message.slice(0, 300),
        stack: isError ? String(error.stack).slice(0, 1000) : '',
        line: running.line,
      });
    },
  };
}
