import type { BoardStatus } from '@forca/engine';
import type { Component } from 'svelte';
import Gallows from './Gallows.svelte';

export interface DrawingProps {
  errors: number;
  status: BoardStatus;
}

/** Each draws its seven stages inside a 220 by 200 SVG, and has its wording in `t.board.drawings`. */
export const DRAWINGS = { gallows: Gallows } satisfies Record<string, Component<DrawingProps>>;

export type DrawingName = keyof typeof DRAWINGS;
