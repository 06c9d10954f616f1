'use client';

import { useEffect, useState } from 'react';
import styles from './Contents.module.css';
import { currentSection } from './current-section';

/** The page's outline, which marks the section being read. */
export function SectionLinks({ sections }: { sections: { id: string; text: string }[] }) {
  const [current, setCurrent] = useState(-1);
  useEffect(() => {
    const follow = (): void => setCurrent(currentSection(sections.map(({ id }) => id)));
    follow();
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, [sections]);
  return (
    <ol className={styles.sections}>
      {sections.map(({ id, text }, index) => (
        <li key={id}>
          <a href={`#${id}`} aria-current={index === current ? 'location' : undefined}>
            {text}
          </a>
        </li>
      ))}
    </ol>
  );
}
