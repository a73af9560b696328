import { hasBank, type Request, type RoundView, type View } from '@forca/engine';
import { t } from '../../i18n/text.svelte.ts';

/** A command behind a button. */
export interface Action {
  label: string;
  request: Request;
  /** What will happen. With one, the player is asked first. */
  warning?: string;
  /** Runs once the command is accepted. */
  after?: () => void;
}

/** The `skip` command, named for what it does now. */
export function skipping({ round, settings }: View): Action {
  const request = { type: 'skip', turn: round?.turn?.id, roundId: round?.id } as const;
  if (round?.duel) {
    const { end, stopWaiting: label, fromBank, sitsOut } = t.duelling;
    const warning = hasBank(settings.language) ? fromBank : sitsOut;
    return { ...(round.turn ? end : { label, warning }), request };
  }
  if (!round?.turn) return { label: t.skipping.skipSetter, request };
  const wording: Record<RoundView['mode'], Omit<Action, 'request'>> = {
    turns: { label: t.skipping.skipTurn },
    race: t.race.end,
    vote: { label: t.skipping.closeVote },
  };
  return { ...wording[round.mode], request };
}
