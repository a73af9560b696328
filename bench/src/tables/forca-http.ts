import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

export function newKey(): string {
  return randomBytes(16).toString('base64url');
}

/** Not with `fetch`, which costs the driver more, and so adds to the delays that it measures. */
export async function post<Answer>(url: string, body: object): Promise<Answer> {
  const sent = request(url, { method: 'POST', headers: { 'content-type': 'application/json' } });
  const [response] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
  const answer = await text(response);
  if (response.statusCode === 200 || response.statusCode === 201)
    return JSON.parse(answer) as Answer;
  throw new Error(`${url} answered ${response.statusCode}: ${answer}`);
}
