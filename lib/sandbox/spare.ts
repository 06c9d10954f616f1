import { Connection } from './connection';

// Every run gets a worker that has run nothing else. Starting one takes far longer than a run's
// first frame, so one is kept ready while the reader is editing.

let spare: Promise<Connection> | null = null;

export function warmSpare(): void {
  if (spare) return;
  spare = Connection.open();
  spare.catch(() => {});
}

export async function freshConnection(): Promise<Connection> {
  const taken = spare;
  spare = null;
  const connection = await taken?.catch(() => null);
  return connection?.responsive ? connection : Connection.open().finally(() => connection?.close());
}
