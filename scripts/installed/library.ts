import { GameController, Match } from 'forca/engine';

const match = new Match('javascript', { rules: 'classic', language: 'en' });
match.guess('a');
export const masked: string = match.masked;
export const drawn: string = new GameController({ words: ['uva'] }).start().masked;

// @ts-expect-error Only real types can refuse this.
export const wrong: number = match.status;
