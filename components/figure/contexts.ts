// Contexts that tell any component inside a figure about the figure's frame.
import { createContext } from 'preact';

/** False when the figure is rendered at build time, and until it has been hydrated. */
export const Hydrated = createContext(true);

/** True while neither the reader nor a link has changed the state. A preview is shown only then. */
export const Unchanged = createContext(false);

/** True while the page is printed with its answer key, where no figure should be blank. */
export const PrintingAnswerKey = createContext(false);

/** True while the figure fills the screen. */
export const InFullScreen = createContext(false);
