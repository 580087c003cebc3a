// A browser that translates the page swaps its text nodes for <font> elements. Preact goes on
// writing to the nodes that were taken out, so old text would stay and new text pile on to it.
// Here each such node is put back, empty, beside its translation. When Preact next changes that
// passage, its translation is dropped and its own text returns, for the browser to translate anew.

/** Code, and what a program printed. */
const CODE =
  'pre, code, kbd, samp, .log, .chips, .console, .array-text, .seed-records dd, .snippet-file';

/** Only a widget that has woken holds on to text nodes. */
const LIVE = 'astro-island:not([ssr])';

/** For each element whose text is translated: the nodes that were emptied, and what they said. */
const translated = new WeakMap<Node, Map<Text, string>>();

const isFont = (node: Node): boolean => node.nodeName === 'FONT';

function protectCode(within: Element): void {
  for (const code of [within, ...within.querySelectorAll(CODE)])
    if (code.matches(CODE)) code.setAttribute('translate', 'no');
}

/** Takes back what the translator did to the text of `parent`, last change first. */
function keepText(parent: Node, records: MutationRecord[]): void {
  const texts = translated.get(parent) ?? new Map<Text, string>();
  const found = new Map<Text, string>();
  for (const { target, removedNodes, nextSibling, oldValue } of [...records].reverse()) {
    if (target instanceof Text && target.parentNode === parent) found.set(target, oldValue!);
    if (target !== parent) continue;
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      found.set(node, node.data);
    }
  }
  for (const [text, said] of found) {
    if (!texts.has(text)) texts.set(text, said);
    text.data = '';
  }
  translated.set(parent, texts);
}

/** A translation moves words across a sentence's stress and code, so all of it is dropped. */
function dropTranslation(changed: Node): void {
  let passage = changed;
  while (passage.parentNode && translated.has(passage.parentNode)) passage = passage.parentNode;
  if (!translated.has(passage)) return;
  for (const element of [passage, ...(passage as Element).querySelectorAll('*')]) {
    const texts = translated.get(element);
    if (!texts) continue;
    translated.delete(element);
    for (const font of [...element.childNodes].filter(isFont)) font.remove();
    for (const [text, said] of texts) text.data = said;
  }
}

function onChange(records: MutationRecord[], observer: MutationObserver): void {
  const gained = new Set<Node>();
  const lost = new Set<Node>();
  for (const { target, addedNodes, removedNodes } of records) {
    for (const node of addedNodes) {
      if (isFont(node)) gained.add(target);
      else if (node instanceof Element) protectCode(node);
    }
    for (const node of removedNodes) if (isFont(node)) lost.add(target);
  }
  for (const parent of gained)
    if (parent instanceof Element && parent.closest(LIVE) && !parent.closest('font'))
      keepText(parent, records);

  const changed = new Set<Node>();
  for (const { target, addedNodes } of records) {
    const parent = target instanceof Text ? target.parentNode : target;
    if (!parent || isFont(parent) || gained.has(parent)) continue;
    const texts = translated.get(parent);
    if (target instanceof Text) texts?.delete(target);
    // "Show original" may put a copy in a translation's place, and the real node is still here.
    if (texts && lost.has(parent))
      for (const node of addedNodes) if (node instanceof Text && !texts.has(node)) node.remove();
    changed.add(parent);
  }
  changed.forEach(dropTranslation);
  // What was done here is not news.
  observer.takeRecords();
}

/** Keeps code out of a browser's translation of the page, and changing text true under it. */
export function allowTranslation(): void {
  protectCode(document.body);
  new MutationObserver(onChange).observe(document.body, {
    subtree: true,
    childList: true,
    characterDataOldValue: true,
  });
}
