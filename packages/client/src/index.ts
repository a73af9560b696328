export * from './api.ts';
export { newSeatKey, randomText } from './key.ts';
export * from './room-client.ts';
