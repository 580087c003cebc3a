import { useEffect, useState } from 'preact/hooks';
import { withBase } from '#site/address.ts';
import { fetchJson } from '#state/fetch-file.ts';
import type { PackedCoast, RealCoast } from '#state/real-coast.ts';

type Coasts = Partial<Record<RealCoast, PackedCoast>>;

interface Loading {
  coast: PackedCoast | undefined;
  failed: boolean;
  retry: () => void;
}

/** Fetches a coast when it is first chosen, unless it is in the JSON that the page came with. */
export function useRealCoast(name: RealCoast | null, inPage: string): Loading {
  const [coasts, setCoasts] = useState(() => JSON.parse(inPage) as Coasts);
  const [failed, setFailed] = useState<RealCoast | null>(null);
  const wanted = name !== null && !coasts[name] && failed !== name ? name : null;

  useEffect(() => {
    if (wanted === null) return;
    fetchJson<PackedCoast>(withBase(`/coasts/${wanted}.json`))
      .then((coast) => setCoasts((old) => ({ ...old, [wanted]: coast })))
      .catch(() => setFailed(wanted));
  }, [wanted]);

  return {
    coast: name ? coasts[name] : undefined,
    failed: name !== null && failed === name,
    retry: () => setFailed(null),
  };
}
