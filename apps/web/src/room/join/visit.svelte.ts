import { fetchRoom, newSeatKey, openSocket, type RoomSocket } from '@forca/client';
import { modeOf, type View } from '@forca/engine';
import { linkedKey, type ClaimStatus, type ErrorCode, type RoomInfo } from '@forca/protocol';
import { urlOf } from '../../app/address.ts';
import { checkSeat, seatsIn, tabSeat, watchKey, type SavedSeat } from '../../app/saved-seats.ts';
import { codeAt, isAlias } from '../../app/streamer-mode.svelte.ts';
import { playCues } from '../cues.ts';
import { prefetchModePage } from '../modes/registry.svelte.ts';
import { updateDraft } from '../play/secret/draft-updates.ts';
import { RoomSession } from '../session.svelte.ts';

/** The description of its room that the server sent with this page. It is given once, while fresh. */
function takeSentInfo(code: string): RoomInfo | undefined {
  const tag = document.querySelector<HTMLMetaElement>('meta[name=room]');
  tag?.remove();
  const samePage = performance.getEntriesByType('navigation')[0]?.name === location.href;
  return tag && samePage ? { ...(JSON.parse(tag.content) as RoomInfo), code } : undefined;
}

/** The key that this page was opened with. It is wiped, or the address would be shared with it. */
function takeLinkedKey(): string | undefined {
  const key = linkedKey(location.hash);
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  return key;
}

const POLL_MS = 2000;
const TEMPORARY_ERRORS = ['offline', 'retry', 'rate-limited'];

const OTHERS_KEPT = 2;

/**
 * Lets the home page say whose turn it is, and with whom. It runs on coming and going: at another's
 * arrival it could overwrite the seat that a second tab of this browser is saving.
 */
function noteCompany(session: RoomSession): void {
  const { view, reason } = session.state;
  if (!view?.you.seat || reason) return;
  const { you, order, players } = view;
  const others = order
    .filter((seat) => seat !== you.seat && !players[seat]?.bot)
    .slice(0, OTHERS_KEPT)
    .map((seat) => players[seat]?.name ?? '');
  const same = session.seat.id === you.seat && session.seat.others?.join() === others.join();
  if (!same) session.remember({ id: view.you.seat, others });
}

function onView(session: RoomSession, before: View | null): void {
  const { round, settings } = session.view;
  prefetchModePage(round ? modeOf(round) : settings.mode);
  if (before) playCues(session, before);
  updateDraft(session, before);
  if (!before) noteCompany(session);
}

/** Takes a visitor from a room's link to a seat in it, or to watching it. */
export class Visit {
  readonly code: string;
  /** The address was copied from a browser in streamer mode, and names no room here. */
  readonly foreignAlias: boolean;
  /** What a visitor without a seat may know of the room. */
  info: RoomInfo | undefined = $state.raw();
  session: RoomSession | undefined = $state.raw();
  /** The name that was last tried, for the form to show again after a refusal. */
  typedName: string | undefined;
  /** This browser's keys to the room, and where each stood at the last look-up. */
  #keys: { seat: SavedSeat; status: ClaimStatus['status'] }[] = $state.raw([]);
  #lookUpError: ErrorCode | 'offline' | undefined = $state();
  /** Opened with the join form, for the session that follows. */
  #socket: RoomSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #ended = false;

  constructor(typedCode: string, { watch = false } = {}) {
    this.code = codeAt(typedCode) ?? '';
    this.foreignAlias = !this.code && isAlias(typedCode);
    const sent = takeSentInfo(this.code);
    if (sent) prefetchModePage(sent.challenge ? 'challenge' : sent.mode);
    const linkedKey = takeLinkedKey();
    const seat = tabSeat(this.code);
    if (watch && this.code) this.#watch(watchKey(this.code) ?? newSeatKey());
    else if (linkedKey && this.code) this.resume(linkedKey);
    else if (seat) this.takeSeat(seat);
    else if (sent && seatsIn(this.code).length === 0) this.#showJoinForm(sent);
    else if (this.code) void this.lookUp();
    else this.#lookUpError = 'room-not-found';
  }

  /** The server cannot be reached for now, and is being tried again. */
  get retrying(): boolean {
    const { status, retrying } = this.session?.state ?? {};
    return status === 'offline' || retrying || TEMPORARY_ERRORS.includes(this.#lookUpError ?? '');
  }

  /** Why the visitor is refused, or was put out. */
  get refusal(): ErrorCode | 'offline' | undefined {
    return this.retrying ? undefined : (this.session?.state.reason ?? this.#lookUpError);
  }

  /** From the tap that takes a seat until the game ends. In a challenge, nobody waits for others. */
  get expectsPlay(): boolean {
    if (!this.session || this.refusal) return false;
    const { view } = this.session.state;
    return view?.phase !== 'finished' && view?.round?.variant !== 'challenge';
  }

  /** The host's choice of drawing. Undefined until the room has answered. */
  get drawing(): RoomInfo['drawing'] | undefined {
    if (this.refusal === 'room-not-found') return 'any';
    return this.session?.state.view?.settings.drawing ?? this.info?.drawing;
  }

  /** Asks about the room as someone without a seat. */
  async lookUp(): Promise<void> {
    this.session = this.info = undefined;
    const checks = seatsIn(this.code).map(async (seat) => ({
      seat,
      status: (await checkSeat(seat))?.status ?? 'approved',
    }));
    const [answer, ...keys] = await Promise.all([fetchRoom(urlOf('.'), this.code), ...checks]);
    if (this.#ended) return;
    this.#keys = keys;
    this.#lookUpError = answer.ok ? undefined : answer.code;
    if (answer.ok) this.#showJoinForm(answer.value);
    else if (this.retrying) this.#timer = setTimeout(() => void this.lookUp(), POLL_MS);
  }

  seatsThatAre(wanted: ClaimStatus['status']): SavedSeat[] {
    return this.#keys.filter(({ status }) => status === wanted).map(({ seat }) => seat);
  }

  /** Takes up a seat that was played on another device until now. */
  resume(key: string): void {
    this.takeSeat({ code: this.code, key, name: '', visitedAt: Date.now(), seenRound: null });
  }

  join(name: string): void {
    this.typedName = name;
    this.takeSeat({
      code: this.code,
      key: newSeatKey(),
      name,
      visitedAt: Date.now(),
      seenRound: null,
    });
  }

  takeSeat(seat: SavedSeat): void {
    this.session = new RoomSession(seat, { socket: this.#socket, onView });
    this.#socket = undefined;
  }

  /** For when another tab has changed this browser's seats: a watching page follows them. */
  followSeats(): void {
    const { session } = this;
    if (!session?.watching || session.state.status === 'closed') return;
    const key = watchKey(this.code, session.seat.key);
    if (!key || key === session.seat.key) return;
    session.client.close();
    this.#watch(key);
  }

  /** For when the page goes out of sight, perhaps for good. */
  hide(): void {
    if (this.session) noteCompany(this.session);
  }

  end(): void {
    this.hide();
    this.#ended = true;
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.session?.client.close();
  }

  /** Meanwhile it opens the socket and fetches the mode, which need no name. */
  #showJoinForm(info: RoomInfo): void {
    this.info = info;
    this.#socket ??= openSocket(urlOf('.'), this.code);
    prefetchModePage(info.challenge ? 'challenge' : info.mode);
  }

  /** A spectator's key opens nothing. It is the browser's own so that a ban holds here too. */
  #watch(key: string): void {
    const nobody = { code: this.code, key, name: '', visitedAt: Date.now(), seenRound: 0 };
    this.session = new RoomSession(nobody, { watch: true, onView });
  }
}
