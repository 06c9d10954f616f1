import type { ReactNode } from 'react';
import styles from './Callout.module.css';

interface Props {
  kind: 'note' | 'trap';
  label: string;
  title?: string;
  children?: ReactNode;
}

export function Callout({ kind, label, title, children }: Props) {
  return (
    <div role="note" className={`${styles.callout} ${styles[kind]}`}>
      <p className={styles.heading}>
        <span className={styles.label}>{label}</span> {title && <strong>{title}</strong>}
      </p>
      {children}
    </div>
  );
}
