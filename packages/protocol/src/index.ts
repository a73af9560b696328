export * from './chat.ts';
export * from './codes.ts';
export * from './lessons.ts';
export * from './messages.ts';
export * from './pace.ts';
export * from './room-code.ts';
export * from './seat-link.ts';
export * from './update.ts';
