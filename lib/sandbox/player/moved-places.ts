import type { Place } from '../../engine/place';
import type { Diagnosis } from '../../scene/diagnosis';
import type { Failure } from '../../scene/failure';
import type { MovedLines } from '../../scene/syntax/moved-lines';

// A game plays on while its lines move in the editor, so the places that its worker names are old ones.

const movePlace = ({ file, line }: Place, moved: MovedLines): Place => ({
  file,
  line: moved(file, line),
});

export function moveFailure(failure: Failure, moved: MovedLines | null): Failure {
  const { place, callers } = failure;
  if (!moved || !place) return failure;
  return {
    ...failure,
    place: movePlace(place, moved),
    callers: callers?.map((caller) => movePlace(caller, moved)),
  };
}

export function moveDiagnosis(found: Diagnosis | null, moved: MovedLines | null): Diagnosis | null {
  if (!moved || !found?.place) return found;
  const { place, setting, values } = found;
  return {
    ...found,
    place: movePlace(place, moved),
    setting: setting && { ...setting, place: movePlace(setting.place, moved) },
    values:
      typeof values.line === 'number'
        ? { ...values, line: moved(place.file, values.line) }
        : values,
  };
}
