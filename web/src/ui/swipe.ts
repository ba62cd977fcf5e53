import { useRef } from "preact/hooks";

const SWIPE_PX = 70;

/** Handlers that notice a sideways swipe. */
export function useSwipe(direction: "left" | "right", onSwipe: () => unknown) {
  const start = useRef<Touch | undefined>(undefined);
  return {
    onTouchStart: ({ touches }: TouchEvent) =>
      (start.current = touches.length === 1 ? touches[0] : undefined),
    onTouchEnd: ({ changedTouches }: TouchEvent) => {
      const [from, to] = [start.current, changedTouches[0]];
      if (!from || !to) return;
      const along = (to.clientX - from.clientX) * (direction === "left" ? -1 : 1);
      if (along > SWIPE_PX && along > 2 * Math.abs(to.clientY - from.clientY)) onSwipe();
    },
  };
}
