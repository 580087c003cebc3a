// An ESLint rule: no built-in or DOM API that a browser in package.json's "browserslist" lacks.
// It follows types, since `line.ariaCurrent` is listed under Element, which the code never names.
import data, { type BrowserName, type Identifier } from '@mdn/browser-compat-data/forLegacyNode';
import browserslist from 'browserslist';
import type { Rule } from 'eslint';
import ts from 'typescript';

/** The oldest version of each browser. The list has the newest first. */
const FLOOR = new Map(
  browserslist().map((entry) => {
    const [name, version] = entry.replace('ios_saf', 'safari_ios').split(' ');
    return [name as BrowserName, parseFloat(version!)];
  }),
);
const GLOBALS: Identifier = { ...data.api.Window, ...data.api, ...data.javascript.builtins };

function lackedBy(feature: Identifier): string[] {
  return [...FLOOR].flatMap(([browser, oldest]) => {
    const reached = (version: unknown): boolean =>
      parseFloat(String(version).replace('≤', '')) <= oldest;
    const works = [feature.__compat?.support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.prefix && !way.alternative_name)
      .some((way) => reached(way.version_added) && !reached(way.version_removed));
    return works ? [] : [`${browser} ${oldest}`];
  });
}

/** The names of a type and of all that it extends. */
function lineage(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type as Partial<ts.TypeReference>).target?.getBaseTypes() ?? [];
  const name = type.getSymbol()?.name.replace(/^Readonly|(?<=^Iterator)Object$/, '') ?? '';
  return [name, ...bases.flatMap(lineage)];
}

interface Services {
  program: ts.Program;
  esTreeNodeToTSNodeMap: { get: (node: Rule.Node) => ts.Node };
}

export const browserFloor: Rule.RuleModule = {
  meta: { schema: [{ type: 'array' }] },
  create(context) {
    const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices as Services;
    const checker = program.getTypeChecker();
    const [polyfilled = []] = context.options as string[][];

    function featureAt(name: ts.Identifier): Identifier | undefined {
      const { parent, text } = name;
      if (!ts.isPropertyAccessExpression(parent) || parent.name !== name)
        return ts.isExpression(parent) ? GLOBALS[text] : undefined;
      const type = checker.getApparentType(checker.getTypeAtLocation(parent.expression));
      return [parent.expression.getText(), ...lineage(type)]
        .map((owner) => GLOBALS[owner]?.[text] ?? GLOBALS[owner]?.[`${text}_static`])
        .find((feature) => feature?.__compat);
    }

    return {
      Identifier(node) {
        const name = esTreeNodeToTSNodeMap.get(node);
        if (!ts.isIdentifier(name) || polyfilled.includes(name.text)) return;
        const isBuiltIn = checker
          .getSymbolAtLocation(name)
          ?.declarations?.some((place) =>
            program.isSourceFileDefaultLibrary(place.getSourceFile()),
          );
        const feature = isBuiltIn && featureAt(name);
        const lacking = feature ? lackedBy(feature) : [];
        if (lacking.length > 0)
          context.report({ node, message: `${name.text} is missing from ${lacking.join(', ')}.` });
      },
    };
  },
};
