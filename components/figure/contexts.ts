// What the parts of a figure, however deep, may know about its frame.
import { createContext } from 'preact';

/** False in the page's HTML, and until scripts have taken the figure over. */
export const Awake = createContext(true);

/** True while neither the reader nor a link has set anything. A preview is shown only then. */
export const Untouched = createContext(false);

/** True while the page is printed with its answer key, where no figure should be blank. */
export const PrintingKey = createContext(false);
