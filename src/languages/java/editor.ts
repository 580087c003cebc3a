import { javaLanguage } from '@codemirror/lang-java';
import type { Extension } from '@codemirror/state';

export default (): Extension => javaLanguage;
