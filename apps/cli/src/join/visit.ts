import type { RoomClient } from '@forca/client';
import type { Entry, Language, Refusal, Request, Result, View } from '@forca/engine';
import type { ErrorCode } from '@forca/protocol';
import { helpLines, parseCommand } from '../terminal/commands.ts';
import type { Typed } from '../terminal/keyboard.ts';
import { toned, type Line } from '../terminal/line.ts';
import { explainRefusal } from '../terminal/messages.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { commandRequest, defaultCommand, guessRequest, mayGuess } from './intent.ts';
import { mustSetWord, ROOM_COMMANDS } from './intent.ts';
import type { RoomLink } from './link.ts';
import { JOIN_MESSAGES, type JoinMessages } from './messages/index.ts';
import { roomScreen } from './room-screen.ts';
import { parseSecretLine } from './secret-line.ts';

const CLOCK_TICK_MS = 250;

export type Ending = { kind: 'quit' | 'left' | 'removed' } | { kind: 'refused'; code: ErrorCode };

interface Setting {
  terminal: Terminal;
  client: RoomClient;
  link: RoomLink;
  language: Language;
  /** Stays on every screen. */
  warning: string | undefined;
}

/** One connection to a room: it draws each view, and sends what is typed. */
export class Visit {
  readonly #setting: Setting;
  readonly #text: JoinMessages;
  /** The answer to the last line. */
  #notes: Line[] = [];
  #help: Line[] | undefined;
  /** A secret that the spelling check did not know, until its setter confirms it. */
  #doubted: Entry | undefined;
  #leaving = false;
  #moment = '';

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#text = JOIN_MESSAGES[setting.language];
  }

  async run(): Promise<Ending> {
    const { terminal, client } = this.#setting;
    const clock = terminal.live ? setInterval(() => this.#draw(), CLOCK_TICK_MS) : undefined;
    if (terminal.closing.aborted) client.close();
    terminal.closing.addEventListener('abort', () => client.close());
    let reading: Promise<void> | undefined;
    await new Promise<void>((resolve, reject) => {
      client.subscribe(({ status, view }) => {
        if (status === 'closed') return resolve();
        if (view) this.#onView(view);
        this.#draw();
        // Lines are read only once there is a seat, so a refusal leaves them to whoever asks next.
        if (view) reading ??= this.#readLines().catch(reject);
      });
    }).finally(() => clearInterval(clock));

    const { reason, view } = client.state;
    if (reason === null) return { kind: 'quit' };
    if (reason !== 'no-seat' || !view) return { kind: 'refused', code: reason };
    return { kind: this.#leaving ? 'left' : 'removed' };
  }

  async #readLines(): Promise<void> {
    const { terminal, client } = this.#setting;
    for (let line = await terminal.read(); line; line = await terminal.read()) {
      const closesHelp = this.#help && line.text === '';
      this.#notes = [];
      this.#help = undefined;
      if (client.state.view && !closesHelp) await this.#answer(line, client.state.view);
      this.#draw();
    }
    client.close();
  }

  async #answer({ text, hidden }: Typed, view: View): Promise<void> {
    const line = text.trim();
    const command = parseCommand(line, [...ROOM_COMMANDS, 'help', 'quit']);
    if (command === 'quit') return this.#setting.client.close();
    if (command === 'help') return this.#showHelp();
    if (command === 'unknown') return this.#note(this.#text.unknownCommand);
    if (command) return this.#send(commandRequest(command, view));
    if (line === '') {
      if (this.#doubted) return this.#setWord(this.#doubted, view);
      const usual = defaultCommand(view);
      return usual && this.#send(commandRequest(usual, view));
    }
    if (mustSetWord(view)) return this.#checkSecret(line, view);
    // A secret that was finished too late must not be played as a guess for all to see.
    return hidden ? this.#note(this.#text.secretTooLate) : this.#send(guessRequest(line, view));
  }

  async #checkSecret(line: string, view: View): Promise<void> {
    const { terminal, client } = this.#setting;
    this.#doubted = undefined;
    const entry = parseSecretLine(line, view.settings.language);
    if (!entry.ok) return this.#refuse(entry);
    const known = !terminal.attended || (await client.spell(entry.value.word)).known;
    if (client.state.view?.round?.id !== view.round?.id)
      return this.#note(this.#text.secretTooLate);
    if (known) return this.#setWord(entry.value, view);
    // The suggestions stay unshown: they would give the word away to anyone looking on.
    this.#doubted = entry.value;
    this.#note(this.#text.unknownWord);
  }

  #setWord(entry: Entry, { round }: View): Promise<void> {
    this.#doubted = undefined;
    return this.#send({ ok: true, value: { type: 'setWord', roundId: round?.id, ...entry } });
  }

  async #send(request: Result<Request>): Promise<void> {
    const { terminal, client } = this.#setting;
    if (!request.ok) return this.#refuse(request);
    const leaves = request.value.type === 'leave';
    this.#leaving ||= leaves;
    const answered = client.send(request.value).then((ack) => {
      if (!ack.ok) this.#refuse(ack);
      else if (leaves) client.close('no-seat');
    });
    // A script's next line counts on this one. A person must be able to quit while offline.
    if (!terminal.attended) await answered;
  }

  #showHelp(): void {
    const { terminal, language } = this.#setting;
    const lines = helpLines(this.#text.commands, language);
    if (terminal.live) this.#help = [...lines, ''];
    else this.#notes = lines;
  }

  #refuse(refusal: Refusal<string>): void {
    this.#note(explainRefusal(refusal, this.#text));
  }

  #note(message: string): void {
    this.#notes = [toned('warm', message)];
    this.#draw();
  }

  /** What was said about one turn does not linger into the next. */
  #onView(view: View): void {
    const moment = [view.phase, view.round?.id, view.round?.turn?.id].join();
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.#notes = [];
    this.#doubted = undefined;
    if (mustSetWord(view) || (mayGuess(view) && view.round?.feed.at(-1)?.seat !== view.you.seat)) {
      this.#setting.terminal.ring();
    }
  }

  #draw(): void {
    const { terminal, client, link, warning } = this.#setting;
    if (client.state.status === 'closed') return;
    terminal.show(
      roomScreen(client.state, this.#text, {
        link,
        remainingMs: terminal.live ? client.remainingMs() : null,
        notes: warning ? [...this.#notes, toned('warm', warning)] : this.#notes,
        help: this.#help,
      }),
    );
  }
}
