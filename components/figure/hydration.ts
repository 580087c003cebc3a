/**
 * For `client:visible`: a widget is hydrated a little before it scrolls into view, so no first
 * click is lost.
 */
export const HYDRATE_MARGIN = { rootMargin: '300px' };
