import { RACE_TURNS, type ModeName } from '@forca/engine';

/** How long a mode's timer runs: for a turn, a ballot or a whole race. */
export function timerSeconds(mode: ModeName, turnSeconds: number): number {
  return mode === 'race' ? turnSeconds * RACE_TURNS : turnSeconds;
}
