// A course page on another origin, which holds the book in a frame.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, expect } from './book.ts';

/** It heeds the height and keeps each report. It answers `at once`, `never`, or `when told`. */
function hostScript(state, answers) {
  window.reports = [];
  addEventListener('message', ({ source, data }) => {
    const { subject, message_id } = data;
    if (subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
    if (subject === 'SPLICE.reportScoreAndState') window.reports.push(data);
    if (subject !== 'SPLICE.getState') return;
    window.answer = () =>
      source.postMessage({ subject: 'SPLICE.getState.response', message_id, state }, '*');
    if (answers === 'at once') window.answer();
  });
}

export async function openCourse(page, iframe, state = null, answers = 'at once') {
  const given = JSON.stringify([state, answers]).replaceAll('<', '\\u003c');
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><script>(${hostScript})(...${given})</script>${iframe}`;
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html; charset=utf-8').end(html),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close().closeAllConnections();
  return page.frameLocator('iframe');
}

export const frameOf = (address) => `<iframe src="${address}" width="100%" height="700"></iframe>`;

export async function embedCode(card) {
  await button(card, 'Embed').click();
  return card.locator('.panel textarea').inputValue();
}

export const reports = (page) => page.evaluate(() => window.reports);
export const score = (page) => expect.poll(async () => (await reports(page)).at(-1)?.score);

/** Every score so far, once the frame has been made to send whatever it was about to. */
export async function scoresSent(page, frame) {
  await frame.locator('html').evaluate(() => dispatchEvent(new Event('pagehide')));
  const heard = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener('message', ({ data }) => data === 'all' && resolve()),
      ),
  );
  await page.evaluate(() => null);
  await frame.locator('html').evaluate(() => parent.postMessage('all', '*'));
  await heard;
  return (await reports(page)).map((report) => report.score);
}
