// Reads the library's signatures, such as `static <T> List<T> of(T...)`, and the types of a job's
// inputs. These are not quite Java, since a parameter has no name.
import type { ClassNode, Member, TypeNode, TypeParameterNode } from '../parse/syntax.ts';
import type { Span } from '../refusal.ts';
import type { WithSignature } from '../types/types.ts';

export const NOWHERE: Span = { from: 0, to: 0, line: 0, origin: 'call' };

export const typeNamed = (name: string, at = NOWHERE): TypeNode => ({
  ...at,
  name,
  args: null,
  dimensions: 0,
});

export const classNamed = (name: string, at: Span): ClassNode => ({
  ...at,
  kind: 'class',
  form: 'class',
  modifiers: [],
  name,
  parent: null,
  typeParameters: [],
  interfaces: [],
  components: [],
  constants: [],
  members: [],
});

export class SignatureReader {
  private readonly text: string;
  private readonly words: string[];

  constructor(text: string) {
    this.text = text;
    this.words = (text.match(/\.\.\.|\[\]|[\w$]+(\.\w+)*|\S/g) ?? []).reverse();
  }

  type(): TypeNode {
    const type = typeNamed(this.words.pop() ?? '');
    if (type.name === '?' && /^(extends|super)$/.test(this.words.at(-1) ?? ''))
      type.bound = { side: this.words.pop() as 'extends' | 'super', type: this.type() };
    if (this.take('<')) type.args = this.list(() => this.type(), '>');
    while (this.take('[]') || this.take('...')) type.dimensions++;
    return type;
  }

  head(): ClassNode {
    const modifiers = this.modifiers();
    const form = this.words.pop() as ClassNode['form'];
    const node = {
      ...classNamed(this.words.pop()!, NOWHERE),
      form,
      modifiers,
      typeParameters: this.typeParameters(),
    };
    if (form === 'class' && this.take('extends')) node.parent = this.type();
    if (this.take('implements') || this.take('extends'))
      node.interfaces = this.list(() => this.type());
    return node;
  }

  member(refused: boolean): WithSignature<Member> {
    const common = { ...NOWHERE, modifiers: this.modifiers(), signature: this.text, refused };
    const typeParameters = this.typeParameters();
    const result = this.take('new') ? null : this.type();
    const name = result ? this.words.pop()! : 'new';
    if (!this.take('(')) return { ...common, kind: 'field', type: result!, name, value: null };
    const types = this.take(')') ? [] : this.list(() => this.type(), ')');
    return {
      ...common,
      kind: 'method',
      typeParameters,
      result,
      name,
      compact: false,
      body: null,
      parameters: types.map((type) => ({ ...NOWHERE, modifiers: [], type, name: '', value: null })),
      varargs: this.text.includes('...'),
      throws: this.take('throws') ? this.list(() => this.type()) : [],
    };
  }

  private take(word: string): boolean {
    return this.words.at(-1) === word && this.words.pop() === word;
  }

  private list<Item>(read: () => Item, closer = '', separator = ','): Item[] {
    const items = [read()];
    while (this.take(separator)) items.push(read());
    this.take(closer);
    return items;
  }

  private modifiers(): string[] {
    const found = ['public'];
    while (/^(static|final|abstract|default)$/.test(this.words.at(-1)!))
      found.push(this.words.pop()!);
    return found;
  }

  private typeParameters(): TypeParameterNode[] {
    const parameter = (): TypeParameterNode => ({
      ...NOWHERE,
      name: this.words.pop()!,
      bounds: this.take('extends') ? this.list(() => this.type(), '', '&') : [],
    });
    return this.take('<') ? this.list(parameter, '>') : [];
  }
}
