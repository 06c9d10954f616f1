'use client';

import { LoadFailure } from '@/components/sandbox/LoadFailure';
import { useLazy } from '@/components/sandbox/useLazy';
import type { Strings } from '@/lib/i18n/strings';
import { PRESENTING } from '@/lib/workspace/presenting';

const load = () => import('./Presenter');

export function Presenting({ strings }: { strings: Strings }) {
  const lazy = useLazy(load, PRESENTING);
  return lazy.value ? <lazy.value.Presenter strings={strings} /> : <LoadFailure lazy={lazy} />;
}
