/** How long a list of players takes to change its order. */
export const MOVE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 400;
