// Reads the scenes of one step back, and compares what they say with the heap.
import { expect } from 'vitest';
import { layOutData } from '#components/code-player/data/blocks.ts';
import { drawBlock, viewOf } from '#components/code-player/data/draw/block.tsx';
import { highlightsOf } from '#components/code-player/data/highlights.ts';
import { rootsAt } from '#components/code-player/data/reachable.ts';
import { Snapshot } from '#components/code-player/values.ts';

export function pictureAt(replay, step = replay.lastStep, views = {}) {
  const data = new Snapshot(replay, step);
  const stack = replay.trace.stackAt(step);
  const layout = layOutData(data, stack, views);
  const blocks = layout.blocks.map((block) => {
    const highlights = highlightsOf(block, data, layout, stack, replay.changesOf(step), []);
    const subject = { block, data, layout, highlights, room: 400 };
    return {
      ...block,
      highlights,
      scene: viewOf(block).sceneOf(subject),
      drawing: drawBlock(subject, () => {}),
    };
  });
  return { data, stack, layout, blocks };
}

function must(holds, what) {
  if (!holds) throw new Error(what);
}

/** Whether `text` is `whole`, or `whole` with a "…" wherever something is left out. */
function isShortFor(text, whole) {
  let at = 0;
  for (const [nth, piece] of text.split('…').entries()) {
    at = whole.indexOf(
      piece.replace(/^["'\])}]+|[, ]+$/g, nth > 0 ? '' : '$&').replace(/, $/, ''),
      at,
    );
    if (at === -1) return false;
  }
  return text.includes('…') || text === whole;
}

export function readBack(replay, step, views = {}) {
  const { data, stack, layout, blocks } = pictureAt(replay, step, views);
  const said = new Set();
  const whole = (value) => data.text(value, 100_000);
  const name = (key) => data.bare(key, 100_000);
  const partsOf = (object) => {
    const { keys, values } = data.contents(object);
    return [...keys, ...values].filter((part) => data.kindOf(part));
  };
  const reach = (objects) => {
    const all = new Set(objects);
    for (const object of all) for (const part of partsOf(object)) all.add(part);
    return all;
  };
  function say(object) {
    must(!said.has(object), `${whole(object)} is drawn twice`);
    said.add(object);
  }
  function readItem(item, value, write = whole) {
    if (item.to !== undefined) {
      must(item.to === value, `${item.text} stands for the wrong object`);
      return must(item.text === layout.places.get(value).name, `${item.text} names no picture`);
    }
    must(isShortFor(item.text, write(value)), `${item.text} is said of ${write(value)}`);
    if (data.kindOf(value) && layout.places.get(value)?.isWritten) reach([value]).forEach(say);
    else
      must(
        !data.kindOf(value) || layout.more > 0 || blocks.some(({ scene }) => scene.rest),
        `${item.text} is a copy`,
      );
  }
  function readCells(object, cells, rest, write) {
    const letters = data.lettersOf(object);
    const { keys, values, size } = letters
      ? { keys: [], values: letters, size: 0 }
      : data.contents(object);
    if (!letters) say(object);
    must(rest || (cells.length === values.length && size === 0), 'cells are left out with no mark');
    for (const { index, key, item } of cells) {
      if (letters) must(item.text === letters[index], 'a wrong letter');
      else readItem(item, values[index], write);
      must(Boolean(key) === ['map', 'record'].includes(data.kindOf(object)), 'a key is missing');
      if (key) readItem(key, keys[index]);
    }
  }

  function readRows({ value, shape, scene: { rows, rest } }) {
    const { keys, values } = data.contents(value);
    say(value);
    must(rest || rows.length === values.length, 'rows are left out with no mark');
    for (const { index, key, cells } of rows) {
      if (keys.length > 0) readItem(key, keys[index]);
      readCells(values[index], cells, rest, shape === 'grid' ? name : whole);
    }
  }

  function readNode({ id, fields, moreFields, moreArrows }, { arrows, rest }) {
    const { keys, values } = data.contents(id);
    const unread = new Map(keys.map((key, at) => [name(key), values[at]]));
    say(id);
    for (const { name: field, item } of fields) {
      readItem(item, unread.get(field));
      unread.delete(field);
    }
    const leadsTo = ({ to, end }, value) =>
      to === null
        ? end === whole(value) || (end === '…' && rest) || end === layout.places.get(value)?.name
        : to === value;
    let missing = 0;
    for (const [field, value] of unread) {
      const own = arrows.filter(({ from, link }) => from === id && link.field === field);
      if (own.length === 1 && leadsTo(own[0], value)) continue;
      if (own.length === 0 && moreFields > 0) continue;
      // It is a list, a set or a map of nodes. One that is empty has no arrows.
      must(data.kindOf(value), `${field} is ${whole(value)}, which is not said`);
      say(value);
      const inside = data.contents(value);
      const labelsOf = (at) =>
        data.kindOf(value) === 'set'
          ? ['']
          : inside.keys.length > 0
            ? [name(inside.keys[at])]
            : [`${at}`, String.fromCharCode(97 + at), ''];
      for (const [at, node] of inside.values.entries()) {
        if (
          own[0] &&
          leadsTo(own[0], node) &&
          labelsOf(at).some((one) => isShortFor(own[0].label, one))
        )
          own.shift();
        else if (!data.isNothing(node)) missing++;
      }
      must(own.length === 0, `an arrow of ${field} is not in the heap`);
    }
    must(missing === moreArrows, 'arrows are left out with no mark');
    must(
      arrows.every(({ from, link }) => from !== id || unread.has(link.field)),
      'an arrow of no field',
    );
  }

  function readGraph({ value, scene: { nodes, arrows, rest, notes } }) {
    const { keys, values } = data.contents(value);
    reach([value]).forEach(say);
    const vertices = values.map((_, at) => (keys.length > 0 ? name(keys[at]) : `${at}`));
    must(
      rest || vertices.every((vertex) => nodes.some(({ id }) => id === vertex)),
      'a vertex is lost',
    );
    for (const { id, moreArrows } of nodes) {
      const row = values[vertices.indexOf(id)];
      const { keys: names = [], values: cells = [] } = row === undefined ? {} : data.contents(row);
      const edges = cells.flatMap((cell, at) => {
        if (notes[0]?.includes('no edge'))
          return /^(0|0\.0|false|null|none|undefined|inf(inity)?)$/i.test(name(cell))
            ? []
            : `${at} ${whole(cell).replace(/^(1|true)$/i, '')}`;
        if (data.kindOf(cell))
          return `${name(data.contents(cell).values[0])} ${whole(data.contents(cell).values[1])}`;
        return names.length > 0 && data.kindOf(row) !== 'set'
          ? `${name(names[at])} ${whole(cell)}`
          : `${name(cell)} `;
      });
      const drawn = arrows
        .filter(({ from }) => from === id)
        .map(({ to, label }) => `${to} ${label}`);
      must(
        drawn.every((edge) => edges.some((one) => isShortFor(edge, one))),
        `a false edge from ${id}`,
      );
      must(drawn.length + moreArrows === edges.length, `an edge from ${id} is lost`);
    }
  }

  try {
    for (const block of blocks) {
      const { scene, drawing } = block;
      if (scene.cells) readCells(block.value, scene.cells, scene.rest);
      else if (scene.rows) readRows(block);
      else if (block.nodes) for (const node of scene.nodes) readNode(node, scene);
      else readGraph(block);
      must(drawing.width > 0 && drawing.height > 0, `${block.name} has no size`);
    }
    const isMarked = layout.more > 0 || blocks.some(({ drawing }) => drawing.isCut);
    const roots = rootsAt(data, stack).map(({ value }) => value);
    for (const object of isMarked ? [] : reach(roots.filter((value) => data.kindOf(value))))
      must(said.has(object), `${whole(object)} is not drawn, and nothing says so`);
  } catch (error) {
    expect.fail(
      `At step ${step}, with ${JSON.stringify(views)}: ${error.message}\n${replay.recording.code}`,
    );
  }
  return blocks;
}
