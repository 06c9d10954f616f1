export * from './lines';
export * from './matrices';
export * from './pixels';
export * from './settings';
export * from './sprites';
export * from './text';
export * from './textures';
export * from './triangles';
