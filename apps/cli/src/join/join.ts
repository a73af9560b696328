import { fetchRoom, newSeatKey, RoomClient } from '@forca/client';
import { parseName, type Language } from '@forca/engine';
import { print } from '../terminal/display.ts';
import { fail } from '../terminal/failure.ts';
import { systemLanguage } from '../terminal/language.ts';
import { toned } from '../terminal/line.ts';
import { explainRefusal, explainTrouble } from '../terminal/messages.ts';
import { Terminal } from '../terminal/terminal.ts';
import { formatLink, parseLink, type RoomLink } from './link.ts';
import { JOIN_MESSAGES, type JoinMessages } from './messages/index.ts';
import { SavedSeats, type SavedSeat } from './saved-seats.ts';
import { Visit, type Ending } from './visit.ts';

export interface JoinOptions {
  name?: string;
  language?: Language;
  data: string;
}

export async function join(typedLink: string, options: JoinOptions): Promise<void> {
  const preferred = options.language ?? systemLanguage();
  const early = JOIN_MESSAGES[preferred ?? 'pt'];
  const link = parseLink(typedLink);
  if (!link) return fail(early.badLink);
  const name = options.name === undefined ? undefined : parseName(options.name);
  if (name?.ok === false) return fail(explainRefusal(name, early));
  const room = await fetchRoom(link.base, link.code);
  if (!room.ok) {
    return fail(room.code === 'offline' ? early.noServer(link.base) : explainRefusal(room, early));
  }

  const language = preferred ?? room.value.language;
  const text = JOIN_MESSAGES[language];
  const terminal = new Terminal();
  const seats = new SavedSeats(options.data);
  const ending = await attend({ terminal, link, seats, language }, name?.value).finally(() =>
    terminal.close(),
  );
  if (ending?.kind === 'refused') fail(explainRefusal({ ok: false, code: ending.code }, text));
  else if (ending?.kind === 'removed') fail(text.removed);
  else if (ending?.kind === 'left') print([text.left]);
  else if (ending?.kind === 'quit') print([text.seatKept(formatLink(link))]);
  else if (ending) print([text.seatNotSaved]);
}

interface Venue {
  terminal: Terminal;
  link: RoomLink;
  seats: SavedSeats;
  language: Language;
}

type Outcome = Ending | { kind: 'quit-unsaved' };

/** Goes back to a linked or saved seat, or else takes a new one. Undefined if no name was given. */
async function attend(venue: Venue, givenName: string | undefined): Promise<Outcome | undefined> {
  const link = formatLink(venue.link);
  if (venue.link.key) return sit(venue, { link, name: '', key: venue.link.key }, undefined);
  const resumed = await resume(venue, givenName);
  if (resumed) return resumed;

  const name = givenName ?? (await askName(venue.terminal, JOIN_MESSAGES[venue.language]));
  if (name === undefined) return undefined;
  return (await resume(venue, name)) ?? sit(venue, { link, name, key: newSeatKey() }, name);
}

/** Undefined if no seat is saved, or the saved one is gone. */
async function resume(venue: Venue, name: string | undefined): Promise<Outcome | undefined> {
  const saved = venue.seats.find(formatLink(venue.link), name);
  const outcome = saved && (await sit(venue, saved, undefined));
  return outcome?.kind === 'refused' && outcome.code === 'no-seat' ? undefined : outcome;
}

/** With no `name`, a key that has lost its seat is refused instead of being seated again. */
async function sit(venue: Venue, seat: SavedSeat, name: string | undefined): Promise<Outcome> {
  const { terminal, link, seats, language } = venue;
  // Saved first, so that the seat is not lost if this process dies while it joins.
  const trouble = await seats.keep(seat);
  const warning = trouble && explainTrouble(trouble, JOIN_MESSAGES[language]);
  const client = new RoomClient({ ...link, key: seat.key, name });
  const ending = await new Visit({ terminal, client, link, language, warning }).run();
  const { reason, view } = client.state;
  const neverSeated = name !== undefined && reason !== null && !view;
  // A key from a private link comes without a name.
  const named = { ...seat, name: seat.name || (view?.players[view.you.seat ?? '']?.name ?? '') };
  if (reason === 'no-seat' || neverSeated) await seats.forget(seat);
  else if (named.name !== seat.name) await seats.keep(named);
  const lost = ending.kind === 'quit' && !seats.find(named.link, named.name);
  return lost ? { kind: 'quit-unsaved' } : ending;
}

async function askName(terminal: Terminal, text: JoinMessages): Promise<string | undefined> {
  let answer = await terminal.ask({ lines: [text.welcome], prompt: text.namePrompt });
  while (answer !== undefined) {
    const name = parseName(answer);
    if (name.ok) return name.value;
    const lines = [text.welcome, '', toned('warm', explainRefusal(name, text))];
    answer = await terminal.ask({ lines, prompt: text.namePrompt });
  }
  return undefined;
}
