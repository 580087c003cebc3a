import { parser } from '@lezer/java';
import { quoteLabelled, type Listings } from '../quoted.ts';

export default {
  /** Every class and member, as `Class.member`. */
  quote: (source) =>
    quoteLabelled(source, parser.parse(source).topNode, (node) => {
      if (node.name === 'ConstructorDeclaration') return 'constructor';
      if (node.name === 'FieldDeclaration') return node.getChild('VariableDeclarator')?.firstChild;
      return /^(Class|Record|Method)Declaration$/.test(node.name)
        ? node.getChild('Definition')
        : null;
    }),
  /** Java has no inner functions, so `growIsland.grow` is the method `grow` of a class `GrowIsland`. */
  nameFor: (name) => name.replace('#', '').replace(/^\w(?=.*\.)/, (first) => first.toUpperCase()),
  hasClassPerFile: true,
} satisfies Listings;
