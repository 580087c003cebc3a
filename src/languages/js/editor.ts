import { typescriptLanguage } from '@codemirror/lang-javascript';
import type { Extension } from '@codemirror/state';

export default (): Extension => typescriptLanguage;
