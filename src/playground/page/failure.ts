import { useEffect, useState } from 'preact/hooks';
import { usePlace } from './place.ts';

/** What went wrong with an action. It is dropped when the playground comes back, as it then tells of an earlier run. */
export function useFailure<Failure = string>(): [Failure | undefined, (failure: Failure | undefined) => void] {
  const { online } = usePlace();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => (online ? undefined : () => setFailure(undefined)), [online]);
  return [failure, setFailure];
}
