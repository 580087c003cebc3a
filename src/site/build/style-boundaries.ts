// A style sheet's path gives it its cascade layer and, for a widget, its scope.
import { relative } from 'node:path';
import { AtRule, type Plugin, type Rule } from 'postcss';

/** Weakest first. A sheet belongs to the last layer that matches it. */
const LAYERS = {
  base: /./,
  control: /^components\/(controls|board|charts|prose)\//,
  figure: /^components\/figure\//,
  player: /^components\/player\//,
  feature: /^components\/(?!(controls|board|charts|prose|figure|player)\/)/,
  subject: /^components\/widgets\//,
  widget: /^components\/widgets\/[^/]+\/(?!shared\/)([^/]+)\//,
  page: /^src\/(?!styles\/(tokens|base)\.css)/,
  medium: /^src\/styles\/(embed|print|projector)\.css/,
};

/** CodeMirror's own styles have no layer, so they would beat any sheet that had one. */
const UNLAYERED = /^components\/editor\/editor\.css/;

export const styleBoundaries: Plugin = {
  postcssPlugin: 'style-boundaries',
  OnceExit(sheet) {
    // Imports have been pasted in by now, and each node knows the file that it came from.
    for (const node of [...sheet.nodes]) {
      const path = relative('.', node.source?.input.file ?? '').replaceAll('\\', '/');
      const layer = Object.entries(LAYERS).findLast(([, paths]) => paths.test(path));
      if (!layer || UNLAYERED.test(path)) continue;
      const block = new AtRule({ name: 'layer', params: layer[0] });
      node.replaceWith(block);
      block.append(node);
      const folder = LAYERS.widget.exec(path)?.[1];
      if (folder) block.walkRules((rule) => scope(rule, folder));
    }
    // Every sheet states the order, as any of them may be the first on a page.
    sheet.prepend({ name: 'layer', params: Object.keys(LAYERS).join(', ') });
  },
};

function scope(rule: Rule, folder: string): void {
  for (let outer = rule.parent; outer?.type !== 'root'; outer = outer?.parent) {
    if (outer?.type === 'rule' || (outer as AtRule).name === 'keyframes') return;
  }
  const name = folder.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
  const root = `:where([data-widget='${name}'], [data-of='${name}'])`;
  rule.selectors = rule.selectors.map((selector) =>
    selector.includes('&') ? selector.replaceAll('&', root) : `${root} ${selector}`,
  );
}
