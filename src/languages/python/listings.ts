import { parser } from '@lezer/python';
import { quoteLabelled, type Listings } from '../quoted.ts';
import { snakeCase } from './notation.ts';

/** A function of the engine's name would hide one of Python's own. */
const OTHER_NAMES = new Map([['sum', 'matrix_sum']]);

export default {
  /** Every function, class and constant. A method is `Class.method`, and an inner one `outer.inner`. */
  quote: (source) =>
    quoteLabelled(source, parser.parse(source).topNode, (node) => {
      const isNamed =
        ['FunctionDefinition', 'ClassDefinition'].includes(node.name) ||
        (node.name === 'AssignStatement' && node.parent!.type.isTop);
      return isNamed ? node.getChild('VariableName') : null;
    }),
  nameFor: (name) => OTHER_NAMES.get(name) ?? name.replace(/\w+/g, snakeCase).replace('#', '_'),
} satisfies Listings;
