export * from './api.ts';
export { newSeatKey } from './key.ts';
export * from './room-client.ts';
