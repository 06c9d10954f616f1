import { gl, loadImage } from 'engine';

export const SHEETS = {
  scout: gl.createTexture(loadImage('scout.png')),
  diver: gl.createTexture(loadImage('diver.png')),
  bomber: gl.createTexture(loadImage('bomber.png')),
  boss: gl.createTexture(loadImage('boss.png')),
  shot: gl.createTexture(loadImage('shot.png')),
  shell: gl.createTexture(loadImage('shell.png')),
  pellet: gl.createTexture(loadImage('pellet.png')),
  power: gl.createTexture(loadImage('power.png')),
  shield: gl.createTexture(loadImage('shield.png')),
  blast: gl.createTexture(loadImage('blast.png')),
  cloud: gl.createTexture(loadImage('cloud.png')),
};
