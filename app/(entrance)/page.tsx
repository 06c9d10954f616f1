import { Doorway } from '@/components/site/Doorway';
import { redirectScript } from '@/components/site/early-scripts';
import { courseSettings } from '@/lib/course/settings';
import { languageName } from '@/lib/i18n/languages';
import { inLanguage } from '@/lib/i18n/strings';

export default function Page() {
  const { id, title, description, languages } = courseSettings();
  return (
    <>
      <script>{redirectScript(id, languages)}</script>
      <Doorway
        heading={inLanguage(title, languages[0])}
        wording={(code) => ({ text: inLanguage(description, code), link: languageName(code) })}
      />
    </>
  );
}
