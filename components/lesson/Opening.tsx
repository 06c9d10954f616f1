import type { ReactNode } from 'react';
import styles from './LessonHeader.module.css';

interface Props {
  /** Stands over the title, as a number does. */
  place?: ReactNode;
  title: string;
  summary: string;
  children?: ReactNode;
}

/** The title and summary at the head of a page. */
export function Opening({ place, title, summary, children }: Props) {
  return (
    <header className={styles.header}>
      {place && <p className={styles.place}>{place}</p>}
      <h1>{title}</h1>
      <p className={styles.summary}>{summary}</p>
      {children}
    </header>
  );
}
