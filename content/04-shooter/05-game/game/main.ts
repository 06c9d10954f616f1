import { keys, loop, readout } from 'engine';
import { openWindow } from '../../01-delta-time/flight/world';
import { Epilogue } from '../../02-scenes/tour/epilogue';
import { Loading } from '../../02-scenes/tour/loading';
import { Select } from '../../02-scenes/tour/select';
import { manager } from '../../02-scenes/tour/session';
import { Title } from '../../02-scenes/tour/title';
import { TOUCH_BUTTONS } from '../../03-key-state/pilot/controls';
import { Play } from './play';
import { playSound } from './sounds';

openWindow();
loop.setFixedStep(1 / 120);
keys.showTouchButtons({ ...TOUCH_BUTTONS, Enter: 'Enter' });

manager.add('loading', new Loading());
manager.add('title', new Title());
manager.add('select', new Select());
manager.add('play', new Play());
manager.add('epilogue', new Epilogue());
manager.goTo('loading');
manager.frameMove(0);

export function update(dt: number): void {
  const before = manager.current;
  manager.frameMove(dt);
  if (manager.current !== before) playSound('scene');
}

export function draw(): void {
  readout({ en: 'Scene', ko: '씬' }, `${manager.current}`);
  manager.render();
}
