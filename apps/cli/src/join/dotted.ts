import { GLUE, type Span } from '../terminal/line.ts';

/** `Ana · Bia · +3`: some pieces out of `total`, in a line that wraps only between them. */
export function dotted(pieces: Span[], total: number): Span[] {
  const more = total > pieces.length ? [`+${total - pieces.length}`] : [];
  return [...pieces.map(glued), ...more].flatMap((piece, index) =>
    index === 0 ? [piece] : [' · ', piece],
  );
}

function glued(span: Span): Span {
  if (typeof span === 'string') return span.replaceAll(' ', GLUE);
  return { ...span, text: span.text.replaceAll(' ', GLUE) };
}
