import type { SeatId, View } from '@forca/engine';

export function isTeacher({ settings, owner }: View, seat: SeatId): boolean {
  return settings.classroom && seat === owner;
}

/** A teacher checks the count of players against the class, and is not one of it. */
export function countedSeats(view: View): SeatId[] {
  return view.order.filter((seat) => !isTeacher(view, seat));
}
