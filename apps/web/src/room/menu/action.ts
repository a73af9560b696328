import type { Request } from '@forca/engine';
import type { ComponentProps } from 'svelte';
import type Icon from '../../ui/Icon.svelte';

/** A command behind a button. */
export interface Action {
  label: string;
  request: Request;
  /** Shown in place of the label. */
  icon?: ComponentProps<typeof Icon>['name'];
  /** What will happen. With one, the player is asked first. */
  warning?: string;
  /** Runs once the command is accepted. */
  after?: () => void;
}
