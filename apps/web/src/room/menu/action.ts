import type { Request } from '@forca/engine';

/** A command behind a button. */
export interface Action {
  label: string;
  request: Request;
  /** What will happen. With one, the player is asked first. */
  warning?: string;
  /** Runs once the command is accepted. */
  after?: () => void;
}
