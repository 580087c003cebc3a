// ESLint holds the direction of imports, file by file. A cycle takes the whole graph to see.
export default {
  forbidden: [{ name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    // An import of a type counts too.
    tsPreCompilationDeps: true,
    exclude: 'node_modules',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
