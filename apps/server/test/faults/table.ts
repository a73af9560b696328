import { EventEmitter, once } from 'node:events';
import { openLink } from '../link.ts';
import { nextBeat } from './actor.ts';

/**
 * Some players, each on a link of their own, and what they play. A kind of table adds `open`,
 * `connected`, `dropped`, `rest`, `inspect` and `audit`.
 */
export class Table {
  links = [];
  /** Commands acknowledged, and rounds that players have seen to their end. */
  commands = 0;
  rounds = 0;
  closed = false;
  #events = new EventEmitter();

  /** `newRandom` gives each player a seeded generator. */
  constructor(name, { ports, newRandom }) {
    Object.assign(this, { name, ports, newRandom });
  }

  /** Every other link takes the servers in the opposite order. */
  async addLink() {
    const link = await openLink(this.links.length % 2 ? this.ports.toReversed() : this.ports);
    this.links.push(link);
    return link;
  }

  onAnswer = ({ ok }) => {
    if (!ok) return;
    this.commands++;
    this.#events.emit('accepted');
  };

  /** Resolves when everyone is connected and, after that, a command has been accepted. */
  async playing() {
    await this.connected();
    await once(this.#events, 'accepted');
  }

  /** Asks again until a server gives a final answer, as someone would who is told to. */
  async untilAnswered(request) {
    while (!this.closed) {
      const answer = await request();
      if (answer.ok) return answer;
      if (!['offline', 'retry'].includes(answer.code)) throw new Error(`Refused: ${answer.code}`);
      await nextBeat();
    }
    return undefined;
  }

  close() {
    this.closed = true;
    for (const link of this.links) link.close();
  }
}
