/** 128 bits of generator state, as four unsigned 32-bit numbers. */
export type Seed = [number, number, number, number];

/** Gives a number in [0, 1), as `Math.random` does. */
export type Random = () => number;

/** A small fast counting generator (SFC32) that advances `seed` in place, so it saves as JSON. */
export function generatorOver(seed: Seed): Random {
  return () => {
    const [a, b, c, counter] = seed;
    const output = (a + b + counter) >>> 0;
    seed[0] = (b ^ (b >>> 9)) >>> 0;
    seed[1] = (c * 9) >>> 0;
    seed[2] = (((c << 21) | (c >>> 11)) + output) >>> 0;
    seed[3] = (counter + 1) >>> 0;
    return output / 2 ** 32;
  };
}

/** One of the items, or undefined when there are none. */
export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[Math.floor(random() * items.length)];
}
