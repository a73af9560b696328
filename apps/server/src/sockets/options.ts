import { LIMITS } from '@forca/engine';

/** How Socket.IO is set up. The benchmark's relay uses the same. */
export const SOCKET_OPTIONS = {
  serveClient: false,
  maxHttpBufferSize: LIMITS.messageBytes,
  // Together, these notice a dropped connection within 20 s.
  pingInterval: 10_000,
  pingTimeout: 9_000,
  connectTimeout: 20_000,
};
