import * as v from 'valibot';
import { Connection } from './connection';
import type { Requests } from './protocol';

// Every run gets a worker that has run no other scene. Starting one takes far longer than a run's
// first frame, so one is kept ready while the reader is editing.

let spare: Promise<Connection> | null = null;

/** Told what the coming scene will be like, the worker also rehearses for it. */
export function warmSpare(like?: Requests['rehearse']): void {
  if (spare) return;
  spare = Connection.open();
  spare.then((ready) => like && ready.request('rehearse', like, v.null())).catch(() => {});
}

export async function freshConnection(): Promise<Connection> {
  const taken = spare;
  spare = null;
  const connection = await taken?.catch(() => null);
  return connection?.responsive ? connection : Connection.open().finally(() => connection?.close());
}
