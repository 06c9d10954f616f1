'use client';

import type { KeyboardEvent } from 'react';
import { useTranslate } from '@/components/site/strings';
import styles from './CodePane.module.css';

interface FileTabsProps {
  /** The id of the element that shows the active file. */
  panelId: string;
  names: string[];
  edited: string[];
  active: string;
  onSelect(name: string): void;
}

export function FileTabs({ panelId, names, edited, active, onSelect }: FileTabsProps) {
  const t = useTranslate();

  function move(event: KeyboardEvent<HTMLElement>): void {
    const at = names.indexOf(active);
    const steps: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    if (!(event.key in steps)) return;
    event.preventDefault();
    const next = (steps[event.key] + names.length) % names.length;
    onSelect(names[next]);
    event.currentTarget.querySelectorAll('button')[next].focus();
  }

  return (
    <div className={styles.tabs} role="tablist" aria-label={t('editor.files')} onKeyDown={move}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === active}
          aria-controls={panelId}
          aria-label={edited.includes(name) ? `${name} (${t('editor.changed')})` : undefined}
          data-edited={edited.includes(name) || undefined}
          tabIndex={name === active ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
