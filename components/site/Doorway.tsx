import { courseSettings } from '@/lib/course/settings';
import { sitePath } from '@/lib/site-path';
import styles from './Doorway.module.css';
import { Logo } from './Logo';

interface Props {
  heading: string;
  wording: (language: string) => { text: string; link: string };
}

/** A page that belongs to no language, and leads to the home page of each. */
export function Doorway({ heading, wording }: Props) {
  return (
    <main className={styles.doorway}>
      <Logo size={57} />
      <h1>{heading}</h1>
      {courseSettings().languages.map((language) => {
        const { text, link } = wording(language);
        return (
          <div key={language} lang={language}>
            <p>{text}</p>
            <a href={sitePath(`/${language}/`)} hrefLang={language}>
              {link}
            </a>
          </div>
        );
      })}
    </main>
  );
}
