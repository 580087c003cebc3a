import { rolldown } from 'rolldown';
import type { Plugin } from 'vite';
import { noteBundled } from './licences.ts';

const QUERY = '?guest';

/** A reader may well declare a `Set` or a `Map` of their own, which would hide the real one from the guest. */
const BUILT_INS =
  'Array,ArrayBuffer,BigInt,DataView,Date,Error,JSON,Map,Math,Number,Object,Proxy,Reflect,RegExp,Set,String';

/** What all guests share is bundled by itself, and each other guest takes it as an argument. */
const SHARED = /quickjs\/guest\/index\.ts$/;

/** `import text from './main.ts?guest'` gives a function that gives that module, for QuickJS to evaluate. */
export function guestScript(): Plugin {
  return {
    name: 'guest-script',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const bundle = await rolldown({
        input: id.slice(0, -QUERY.length),
        external: (source, importer) => importer !== undefined && SHARED.test(source),
      });
      const { output } = await bundle.generate({
        format: 'iife',
        name: 'guest',
        minify: true,
        comments: false,
        globals: () => 'shared',
      });
      noteBundled(output[0].moduleIds);
      for (const file of await bundle.watchFiles) this.addWatchFile(file);
      await bundle.close();
      const text = `((shared,{${BUILT_INS}}=globalThis) => {${output[0].code};return guest})`;
      // eslint-disable-next-line book/no-language-id -- this is the bundler's word for a script
      return { code: `export default ${JSON.stringify(text)}`, moduleType: 'js' };
    },
  };
}
