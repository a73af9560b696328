// The HTTP routes. `base` is the server's address with its base path, ending in a slash.
import { accept, refuse, type Entry, type Result } from '@forca/engine';
import type { ClaimStatus, ErrorBody, ErrorCode, HistoryRound, NewRoom } from '@forca/protocol';
import type { LessonInfo, NewChallenge, RoomInfo, SiteInfo, WordCheck } from '@forca/protocol';

const REQUEST_TIMEOUT_MS = 20_000;

/** `offline` means that no Forca server answered. */
export type ApiResult<Value> = Result<Value, ErrorCode | 'offline'>;

export async function callApi<Value>(
  base: string,
  method: string,
  path: string,
  body?: object,
): Promise<ApiResult<Value>> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), REQUEST_TIMEOUT_MS);
  try {
    const response = await fetch(new URL(`api/${path}`, base), {
      method,
      signal: request.signal,
      ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    });
    const answer: unknown = await response.json();
    if (response.ok) return accept(answer as Value);
    return refuse((answer as Partial<ErrorBody>).code ?? 'offline');
  } catch {
    return refuse('offline');
  } finally {
    clearTimeout(timer);
  }
}

export function openRoom(base: string, room: NewRoom): Promise<ApiResult<{ code: string }>> {
  return callApi(base, 'POST', 'rooms', room);
}

export function sendChallenge(
  base: string,
  challenge: NewChallenge,
): Promise<ApiResult<{ code: string }>> {
  return callApi(base, 'POST', 'challenges', challenge);
}

export function checkWord(
  base: string,
  word: Pick<NewChallenge, 'key' | 'word' | 'language'>,
): Promise<ApiResult<WordCheck>> {
  return callApi(base, 'POST', 'challenges/check', word);
}

export function fetchRoom(base: string, code: string): Promise<ApiResult<RoomInfo>> {
  return callApi(base, 'GET', `rooms/${encodeURIComponent(code)}`);
}

/** Gives a room the host's own words, and makes them its source. */
export function uploadList(
  base: string,
  code: string,
  list: { key: string; entries: readonly Entry[] },
): Promise<ApiResult<{ size: number }>> {
  return callApi(base, 'PUT', `rooms/${encodeURIComponent(code)}/list`, list);
}

/** Asks the host for an offline seat. Call it again without `seat` to learn the answer. */
export function claimSeat(
  base: string,
  code: string,
  claim: { key: string; seat?: string },
): Promise<ApiResult<ClaimStatus>> {
  return callApi(base, 'POST', `rooms/${encodeURIComponent(code)}/claim`, claim);
}

export function fetchHistory(
  base: string,
  code: string,
): Promise<ApiResult<{ rounds: HistoryRound[] }>> {
  return callApi(base, 'GET', `rooms/${encodeURIComponent(code)}/history`);
}

export function fetchSite(base: string): Promise<ApiResult<SiteInfo>> {
  return callApi(base, 'GET', 'site');
}

export function fetchLesson(base: string, code: string): Promise<ApiResult<LessonInfo>> {
  return callApi(base, 'GET', `lessons/${encodeURIComponent(code)}`);
}
