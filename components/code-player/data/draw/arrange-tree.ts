// Puts the nodes of a tree under their parents. A missing child keeps its place.
import { group, max } from 'd3-array';
import { hierarchy, tree } from 'd3-hierarchy';
import type { Point } from '#engine/coast/geometry.ts';
import type { Family } from '../guesses/families.ts';
import { widthOf } from '../parts.tsx';
import type { Arrow, NodesScene } from '../scene/scene.ts';
import type { Id } from '../walk-marks.ts';
import { arrowText, type Arrangement, type Size } from './arrange.ts';

/** With no id, it is the place of a missing child. */
interface Branch {
  id?: Id;
  arrow?: Arrow;
  children: Branch[];
}

/** Whether a tree's arrows need their names: they do unless each has a side, or there is one field. */
export function areNamed({ links }: Family): boolean {
  const onward = links.filter(({ isBack }) => !isBack);
  const isSided = onward.map(({ side }) => side).join() === '-1,1' && !onward[0]!.isSideChosen;
  return !isSided && !(onward.length === 1 && onward[0]!.isMany);
}

export function arrangeTree(
  { nodes, arrows }: NodesScene,
  sizes: Map<Id, Size>,
  family: Family,
): Arrangement {
  const onward = group(
    arrows.filter(({ link }) => !link!.isBack),
    ({ from }) => from,
  );
  const led = new Set([...onward.values()].flat().map(({ to }) => to));
  const straight = new Set<Arrow>();
  const seen = new Set<Id>();
  const isNamed = areNamed(family);

  function grow(id: Id): Branch {
    const top: Branch = { id, children: [] };
    seen.add(id);
    const branches = [top];
    for (const branch of branches) {
      for (const arrow of onward.get(branch.id!) ?? []) {
        const isChild = arrow.to !== null && !seen.has(arrow.to);
        const child = { arrow, children: [], ...(isChild && { id: arrow.to! }) };
        branch.children.push(child);
        if (!isChild) continue;
        seen.add(arrow.to!);
        straight.add(arrow);
        branches.push(child);
      }
      // A field that the node does not have yet keeps its place too.
      const sides = branch.children.map(({ arrow }) => arrow!.link!.side);
      if (sides.includes(1) && !sides.includes(-1)) branch.children.unshift({ children: [] });
      if (sides.includes(-1) && !sides.includes(1)) branch.children.push({ children: [] });
      if (branch.children.every((child) => child.id === undefined)) branch.children = [];
    }
    return top;
  }

  const ids = nodes.map(({ id }) => id).sort((a, b) => Number(a) - Number(b));
  const tops = [...ids.filter((id) => !led.has(id)), ...ids].flatMap((id) =>
    seen.has(id) ? [] : grow(id),
  );
  const widthIn = ({ id, arrow }: Branch): number =>
    Math.max(
      id === undefined ? 16 : sizes.get(id)!.width,
      arrow ? 1.6 * widthOf(arrowText(arrow, isNamed)) : 0,
    );
  const isWide = nodes.length > 12;
  const placed = tree<Branch>()
    .nodeSize([1, 1])
    .separation(
      (a, b) => (widthIn(a.data) + widthIn(b.data)) / 2 + (a.depth === 1 ? 40 : isWide ? 6 : 16),
    )(hierarchy<Branch>({ children: tops }))
    .descendants()
    .slice(1);
  const hasLabels = arrows.some((arrow) => !arrow.link!.isBack && arrowText(arrow, isNamed));
  const level = max(sizes.values(), ({ height }) => height)! + (hasLabels ? 26 : 18);
  const spots = new Map<Id, Point>();
  for (const { x, depth, data } of placed)
    if (data.id !== undefined) spots.set(data.id, [x, (depth - 1) * level]);
  return { spots, ends: new Map(), straight };
}
