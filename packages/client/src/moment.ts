import type { Request, View } from '@forca/engine';
import type { ChatRequest } from '@forca/protocol';

type AnyRequest = Request | ChatRequest;

/**
 * Names the round or the game that a request was made in, unless its sender has. A command can wait
 * long for a connection, and must not act on what came later. A guess names its turn itself.
 */
export function boundToMoment(request: AnyRequest, view: View | null): AnyRequest {
  const round = view?.round;
  switch (request.type) {
    case 'start':
    case 'reopen':
      return { lastRoundId: view?.lastRoundId, ...request };
    case 'setWord':
    case 'next':
    case 'endRound':
    case 'endGame':
    case 'void':
      return { roundId: round?.id, ...request };
    case 'skip':
      // A skip meant for the setter must not fall on the turn that their word then opens.
      return { roundId: round?.id, ...request, turn: request.turn ?? round?.turn?.id ?? 0 };
    default:
      return request;
  }
}
