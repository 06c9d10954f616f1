export * from './lines';
export * from './matrices';
export * from './pixels';
export * from './settings';
export * from './text';
export * from './textures';
export * from './triangles';
