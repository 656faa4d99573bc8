// Untyped, so that the project type-checks without them installed.
declare module 'lighthouse';
declare module 'phaser';
declare module 'pixi.js';
