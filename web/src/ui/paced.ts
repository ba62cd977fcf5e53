import { useEffect, useState } from "preact/hooks";

/** Follows `value` with at least `ms` between changes, and always ends on its latest. */
export function usePaced<Value>(value: Value, ms: number): Value {
  const [paced, setPaced] = useState(value);
  const [isResting, setResting] = useState(false);
  useEffect(() => {
    if (isResting || paced === value) return;
    setPaced(value);
    setResting(true);
    setTimeout(() => setResting(false), ms);
  }, [value, isResting]);
  return paced;
}
