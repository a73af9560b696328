import { LIMITS, type SeatId } from '@forca/engine';

export const REACTIONS = ['👏', '😂', '😮', '🤔', '😱', '❤️'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Sent as commands, but kept apart from the room. */
export type ChatRequest = { type: 'chat'; text: string } | { type: 'react'; emoji: Reaction };
export type ChatCommand = ChatRequest & { id: string };

export interface ChatLine {
  /** Rises by one with each line of a room. */
  number: number;
  kind: 'message' | 'reaction';
  seat: SeatId;
  /** As it was then, since the seat may be gone. */
  name: string;
  text: string;
}

/** The lines worth keeping. Each kind is counted apart, so that applause cannot wash out talk. */
export function latestLines<Line extends ChatLine>(lines: readonly Line[]): Line[] {
  const latest = (kind: ChatLine['kind']): Line[] =>
    lines.filter((line) => line.kind === kind).slice(-LIMITS.chatMessages);
  const kept = new Set([...latest('message'), ...latest('reaction')]);
  return lines.filter((line) => kept.has(line));
}
