import { keys, readout } from 'engine';
import { openWindow } from '../../01-delta-time/flight/world';
import { Epilogue } from './epilogue';
import { Loading } from './loading';
import { Play } from './play';
import { Select } from './select';
import { manager } from './session';
import { Title } from './title';

openWindow();
keys.showTouchButtons({ ArrowLeft: '◀', ArrowRight: '▶', Enter: 'Enter' });

manager.add('loading', new Loading());
manager.add('title', new Title());
manager.add('select', new Select());
manager.add('play', new Play());
manager.add('epilogue', new Epilogue());
manager.goTo('loading');
// A move of no time enters the scene, so the first frame can draw it.
// ko: 0초만큼 진행해 씬에 들어가 두어야 첫 프레임에 그릴 수 있습니다.
manager.frameMove(0);

export function update(dt: number): void {
  manager.frameMove(dt);
}

export function draw(): void {
  manager.render();
  readout({ en: 'Scene', ko: '씬' }, `${manager.current}`);
}
