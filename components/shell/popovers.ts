// Popovers for a browser that has none. This loads only there.
import { apply } from '@oddbird/popover-polyfill/fn';

// Its styles go inside the weakest layer. A layer of their own would come last, and win.
apply({ layerName: 'base.popover-polyfill' });

// With no top layer, a panel opens in the middle of its figure, which may be out of view.
addEventListener(
  'toggle',
  ({ target }) => {
    if (target instanceof Element && target.matches('.figure :popover-open'))
      target.scrollIntoView({ block: 'nearest' });
  },
  { capture: true },
);
