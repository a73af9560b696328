const GLIDE_MS = 400;
const calm = matchMedia('(prefers-reduced-motion: reduce)');
const places = new WeakMap<Element, { index: number; x: number; y: number }>();

/**
 * An attachment that glides a list item from its old place when its index changes. Svelte's own
 * `animate:flip` would bring the transition runtime into every page, and the room has a budget.
 */
export function glide(index: number): (item: HTMLElement) => void {
  return (item) => {
    const x = item.offsetLeft - (item.parentElement?.offsetLeft ?? 0);
    const y = item.offsetTop - (item.parentElement?.offsetTop ?? 0);
    const from = places.get(item);
    places.set(item, { index, x, y });
    if (!from || from.index === index || calm.matches) return;
    const translate = [`${from.x - x}px ${from.y - y}px`, '0 0'];
    item.animate({ translate }, { duration: GLIDE_MS, easing: 'ease-out' });
  };
}
