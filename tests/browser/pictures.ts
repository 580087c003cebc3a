/**
 * How many pixels of either PNG have a colour that the other has nowhere within `reach` pixels. So
 * two pictures match if they differ only by smoothing, or by a shift of less than the reach.
 */
export async function strayPixels(browser, images, reach) {
  const blank = await browser.newPage();
  const strays = await blank.evaluate(
    async ([files, reach]) => {
      const [first, second] = await Promise.all(
        files.map(async (file) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${file}` });
          await image.decode();
          const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
          pen.filter = `blur(${reach / 2}px)`;
          pen.drawImage(image, 0, 0);
          return pen.getImageData(0, 0, image.width, image.height);
        }),
      );
      const { width, height } = first;

      function isStray(at, { data: own }, { data: other }) {
        let [least, most] = [255, 0];
        for (let down = -reach; down <= reach; down++)
          for (let across = -reach; across <= reach; across++) {
            const value = other[at + 4 * (down * width + across)];
            [least, most] = [Math.min(least, value), Math.max(most, value)];
          }
        return own[at] < least - 24 || own[at] > most + 24;
      }

      let strays = 0;
      for (let y = 2 * reach; y < height - 2 * reach; y++)
        for (let x = 2 * reach; x < width - 2 * reach; x++) {
          const channels = [0, 1, 2].map((channel) => 4 * (y * width + x) + channel);
          if (channels.some((at) => isStray(at, first, second) || isStray(at, second, first)))
            strays++;
        }
      return strays;
    },
    [images.map((bytes) => bytes.toString('base64')), reach],
  );
  await blank.close();
  return strays;
}
