import { h, render, type ComponentChildren, type FunctionComponent, type VNode } from 'preact';
import type { Look, Mark } from './picture.ts';

/** Props that say where a shape is, and nothing of its look. */
const GEOMETRY = new Set(['children', 'd', 'x', 'y']);

interface Shape {
  children?: ComponentChildren;
  d?: string;
  x?: number;
  y?: number;
}

/** An unseen element that stands for all those with its props and its ancestry. */
interface Sample {
  element: Element;
  look: Look;
  below: Map<string, Sample>;
}

/**
 * Turns layers into marks without putting them on the page. They may hold only <g>, <path> and
 * centred <text>, and components that use no hooks. Their looks come from the style sheets, and are
 * kept, so a new size or theme needs a new reader.
 */
export class LayerReader {
  private readonly root: Sample;
  private readonly scale: number;
  /** A layer that the scene keeps from frame to frame is worked out once. */
  private readonly drawn = new WeakMap<VNode, ComponentChildren>();

  /** `samples` is a hidden <svg> within the board, and `scale` the canvas's pixels to a cell. */
  constructor(samples: SVGSVGElement, scale: number) {
    samples.replaceChildren();
    this.scale = scale;
    this.root = { element: samples, look: lookOf(samples, 1, scale), below: new Map() };
  }

  read(layer: ComponentChildren, marks: Mark[] = [], above = this.root): Mark[] {
    if (Array.isArray(layer)) {
      for (const part of layer as ComponentChildren[]) this.read(part, marks, above);
      return marks;
    }
    if (!layer || typeof layer !== 'object') return marks;
    const node = layer as VNode<Shape>;
    if (typeof node.type === 'function') {
      if (!this.drawn.has(node)) this.drawn.set(node, (node.type as FunctionComponent)(node.props));
      return this.read(this.drawn.get(node), marks, above);
    }
    const sample = this.sampleOf(node.type, node.props, above);
    const { children, d: path = '', x = 0, y = 0 } = node.props;
    const { look } = sample;
    if (node.type === 'g') this.read(children, marks, sample);
    else if (node.type === 'path') marks.push({ look, path });
    else if (node.type === 'text')
      marks.push({ look, label: `${children as string | number}`, x, y: y + look.lowered });
    else throw new Error(`A plain board cannot hold a <${node.type}>.`);
    return marks;
  }

  private sampleOf(tag: string, props: Shape, above: Sample): Sample {
    const styling = Object.entries(props).filter(([name]) => !GEOMETRY.has(name));
    const kind = tag + JSON.stringify(styling);
    let sample = above.below.get(kind);
    if (!sample) {
      const holder = document.createElementNS(above.element.namespaceURI, 'g');
      render(h(tag, Object.fromEntries(styling)), holder);
      const element = above.element.appendChild(holder.firstElementChild!);
      sample = { element, look: lookOf(element, above.look.opacity, this.scale), below: new Map() };
      above.below.set(kind, sample);
    }
    return sample;
  }
}

function lookOf(element: Element, opacityAbove: number, scale: number): Look {
  const style = getComputedStyle(element);
  const unit = style.vectorEffect === 'non-scaling-stroke' ? devicePixelRatio / scale : 1;
  const inCells = (length: string): number => parseFloat(length) * unit;
  return {
    fill: style.fill === 'none' ? null : style.fill,
    stroke: style.stroke === 'none' ? null : style.stroke,
    line: {
      lineWidth: inCells(style.strokeWidth),
      lineCap: style.strokeLinecap as CanvasLineCap,
      lineJoin: style.strokeLinejoin as CanvasLineJoin,
    },
    dashes: style.strokeDasharray.match(/[\d.]+/g)?.map(inCells) ?? [],
    opacity: opacityAbove * Number(style.opacity),
    font: `${style.fontWeight} ${parseFloat(style.fontSize) * scale}px ${style.fontFamily}`,
    lowered: parseFloat(style.translate.split(' ')[1] ?? '0'),
  };
}
