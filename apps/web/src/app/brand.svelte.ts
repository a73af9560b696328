import type { DrawingName, Settings } from '@forca/engine';
import { t } from '../i18n/text.svelte.ts';

/**
 * What the game calls itself, and draws, on this page. "Forca" means "gallows", so where a host has
 * fixed a gentle drawing the name and the icon go too.
 */
class Brand {
  /** The host's setting. A page that sets it puts `any` back, and undefined is "not known yet". */
  drawing: Settings['drawing'] | undefined = $state('any');

  get fixedDrawing(): DrawingName | undefined {
    return this.drawing === 'any' ? undefined : this.drawing;
  }

  get gentle(): boolean {
    return this.drawing !== 'any' && this.drawing !== 'gallows';
  }

  get name(): string {
    if (!this.drawing) return '…';
    return this.gentle ? t.common.gentleName : 'Forca';
  }
}

export const brand = new Brand();
