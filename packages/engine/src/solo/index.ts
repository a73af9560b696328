export * from './daily.ts';
export * from './game-controller.ts';
export * from './history.ts';
export * from './match.ts';
export * from './parse-save.ts';
export * from './save.ts';
