/** For `client:visible`: a widget wakes a little before it is reached, so no first click is lost. */
export const HYDRATE_MARGIN = { rootMargin: '300px' };
