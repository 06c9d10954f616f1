import type { Session } from '@/components/sandbox/useSession';
import type { Snapshot } from '@/lib/inspect/snapshot';
import type { Connection } from '@/lib/sandbox/connection';

/** What every view gets once the frame has been traced. */
export interface Traced {
  session: Session;
  snapshot: Snapshot;
  connection: Connection;
  overlay: HTMLElement;
  /** The number of the chosen call, from 0. */
  chosen: number | null;
  choose(call: number | null): void;
}
