import { loadImage } from 'engine';
import { toBitmap } from '../../01-pixel-buffer/picture/bitmap';
import type { WallTextures } from './walls';

export const CASTLE: WallTextures = {
  north: toBitmap(loadImage('wall-north.png')),
  south: toBitmap(loadImage('wall-south.png')),
  west: toBitmap(loadImage('wall-west.png')),
  east: toBitmap(loadImage('wall-east.png')),
};
