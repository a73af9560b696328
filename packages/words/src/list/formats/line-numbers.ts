/** Gives the line of each offset in a text, in linear time as long as the offsets go forwards. */
export function lineCounter(text: string): (offset: number) => number {
  let position = 0;
  let line = 1;
  return (offset) => {
    for (; position < offset; position++) if (text[position] === '\n') line++;
    for (; position > offset; position--) if (text[position - 1] === '\n') line--;
    return line;
  };
}
