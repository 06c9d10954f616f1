import { useEffect } from 'react';
import { readPreference, savePreference } from '@/components/site/preferences';
import { useCourseId } from '@/components/site/strings';
import { Speaker } from '@/lib/sandbox/speaker';
import { Store } from '@/lib/sandbox/store';
import type { Session } from './useSession';
import { useStore } from './useStore';

const muting = new Store(false);

/** Plays the scene's tones once the reader has touched this sandbox. Mute is for the whole site. */
export function useSound({ player, root }: Session): { muted: boolean; toggle(): void } {
  const courseId = useCourseId();
  const muted = useStore(muting);

  useEffect(() => {
    const stored = readPreference(courseId, 'muted');
    if (stored) muting.set(stored === 'true');
    const speaker = new Speaker();
    let touched = false;
    const touch = (): void => {
      touched = true;
    };
    // These listeners go when the sandbox's element does.
    for (const type of ['pointerdown', 'keydown'])
      root.current?.addEventListener(type, touch, true);
    const audible = (): boolean => {
      const { paused, visible } = player.state.get();
      return touched && visible && !paused && !muting.get();
    };
    const hush = (): void => {
      if (!audible()) speaker.silence();
    };
    const stops = [
      player.moment.subscribe(() => {
        const moment = player.moment.get();
        if (moment?.live && audible()) for (const tone of moment.frame.tones) speaker.play(tone);
      }),
      player.state.subscribe(hush),
      muting.subscribe(hush),
    ];
    return () => {
      for (const stop of stops) stop();
      speaker.silence();
    };
  }, [player, root, courseId]);

  return {
    muted,
    toggle() {
      muting.set(!muted);
      savePreference(courseId, 'muted', String(!muted));
    },
  };
}
