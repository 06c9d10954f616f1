import { slider, surface } from 'engine';
import { drawListing } from '../level/listing';
import { placeAt } from './place-at';

const TEXT = 'F 84,64,56\nC 27,32,51\n\n111111\n1000X1\n10N001\n111111';

surface.setSize(360, 220);
const index = slider('index', {
  min: 0,
  max: TEXT.length - 1,
  value: TEXT.indexOf('X'),
});

export function draw(): void {
  const place = placeAt(TEXT, index.value);
  const found = JSON.stringify(TEXT[index.value]);
  drawListing(`${found} (${place.line}:${place.column})`, TEXT, place);
}
