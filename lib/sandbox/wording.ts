import type { Translate } from '../i18n/strings';
import type { Failure } from './failure';
import type { Diagnosis } from './protocol';
import type { Place } from './scene';

export const wordPlace = ({ file, line }: Place): string => `${file}:${line}`;

export function wordFailure({ key, values, place }: Failure, t: Translate): string {
  return `${place ? `${wordPlace(place)}: ` : ''}${t(key, values)}`;
}

export function wordDiagnosis({ kind, variant, values }: Diagnosis, t: Translate): string {
  const key = `diagnosis.${kind}`;
  const specific = t(`${key}/${variant}`, values);
  return specific === `${key}/${variant}` ? t(key, values) : specific;
}
