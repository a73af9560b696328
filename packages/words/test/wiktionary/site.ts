import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** A server on 127.0.0.1 that records each request and hands it to `site.answer`. */
export async function startSite(answer) {
  const site = { answer, requests: [] };
  const server = createServer((request, response) => {
    const url = new URL(request.url, site.url);
    const query = Object.fromEntries(url.searchParams);
    site.requests.push({ path: url.pathname, query, userAgent: request.headers['user-agent'] });
    site.answer(response, query);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return site;
}

export function reply(body, status = 200, headers = {}) {
  return (response) => {
    response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  };
}

/** Answers as `list=categorymembers` does, from pages of titles by category. */
export function members(categories) {
  return (response, { cmtitle, cmcontinue = 'page|0' }) => {
    const pages = categories[cmtitle] ?? [[]];
    const index = Number(cmcontinue.split('|')[1]);
    const next = { cmcontinue: `page|${index + 1}`, continue: '-||' };
    reply({
      batchcomplete: '',
      ...(index + 1 < pages.length && { continue: next }),
      query: { categorymembers: pages[index].map((title, pageid) => ({ pageid, ns: 0, title })) },
    })(response);
  };
}
