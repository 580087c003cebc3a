/**
 * Gives a slider scattered values, or with `stepping` one after another from near its end. Each time
 * runs from the input to the end of its frame.
 */
export const scatter = (control, times, stepping = false) =>
  control.evaluate(
    async (input, [times, stepping]) => {
      const taken = [];
      for (let turn = 0; turn < times; turn++) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        input.value = stepping
          ? Math.floor(input.max * 0.8) + turn
          : Number(input.min) + (input.max - input.min) * ((start * 0.618) % 1);
        input.dispatchEvent(new Event('input'));
        // A message posted from a frame's callback arrives once the frame has been painted.
        const { port1, port2 } = new MessageChannel();
        await new Promise((painted) => {
          port1.onmessage = painted;
          port2.postMessage(null);
        });
        taken.push(performance.now() - start);
      }
      return taken;
    },
    [times, stepping],
  );
